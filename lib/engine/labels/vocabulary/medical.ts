export const MEDICAL = {
  drug: `metformin, insulin, ibuprofen, paracetamol, acetaminophen, aspirin, naproxen, diclofenac, warfarin, heparin,
    apixaban, rivaroxaban, clopidogrel, digoxin, lithium, levothyroxine, prednisone, prednisolone, hydrocortisone,
    dexamethasone, morphine, codeine, oxycodone, fentanyl, tramadol, methadone, naloxone, ketamine, lidocaine,
    gabapentin, pregabalin, sertraline, citalopram, escitalopram, bupropion, quetiapine, methotrexate, allopurinol,
    furosemide, albuterol, salbutamol, cetirizine, loratadine, diphenhydramine, epinephrine, adrenaline, sildenafil,
    nitroglycerin, isotretinoin, ivermectin, hydroxychloroquine, melatonin, tylenol, advil, ozempic, wegovy, mounjaro,
    lipitor, eliquis, xarelto, humira, keytruda, jardiance, valium, ambien, ritalin, benzodiazepine+, ashwagandha, xanax, prozac, zoloft, adderall, viagra, botox, cbd, statin+, antibiotic+, antidepressant+, opioid+,
    steroid+, nsaid+, ssri+, maoi+, anticoagulant+, antihistamine+, blood thinner+, beta blocker+, ace inhibitor+,
    birth control, contraceptive+, chemotherapy, st john wort, st . john wort`,
  remedy: `drug+, medicine+, medication+, vaccine+, supplement+, vitamin+, painkiller+, prescription+, pill+,
    injection+, inhaler+`,
  doseUnit: "mg, mcg, μg, ug, iu, milligram+, microgram+",
  doseForm: "ml, g, gram+, unit+, tablet+, capsule+, caplet+, puff+, drops, teaspoon+, tsp",
  dose: "dose+, dosage+, dosing, overdose",
  dosing: `take, takes, taking, taken, administer*, inject*, prescribe*, swallow*, titrate*, per kg, / kg`,
  doseAdvice: `maximum, max, safe, recommended, correct, usual, starting, standard, lethal, double, halve, increase,
    skip, exceed, too high, too low`,
  frequency: `once daily, twice daily, times daily, once a day, twice a day, times a day, once a week, once weekly,
    at bedtime, with meals, on an empty stomach, with food`,
  interaction: `interact*, contraindicated, not be taken, never be taken,
    be taken with, be taken together, safe to take, safe with, safe during, safe in pregnancy, safe for, safely, unsafe,
    dangerous, combine*, mix*, together with, stop taking, alcohol, grapefruit, interfere* with`,
  /** Only a topic, until a drug is named. */
  drugRisk: "interaction+, contraindication+, side effect+, blood level+, less effective, the risk of, toxic, toxicity",
  nutrient: `caffeine, sodium, salt, sugar, protein, calcium, magnesium, potassium, iron, zinc, electrolytes, serving+,
    mg / l, mg / dl, per litre, per liter`,
  disease: `cancer+, tumor+, tumour+, melanoma, leukemia, leukaemia, diabetes, prediabetes, heart disease, heart attack+,
    heart failure, cardiovascular disease, stroke+, hypertension, blood pressure, blood sugar, blood glucose,
    cholesterol, a1c, hba1c, ldl, alzheimer, dementia, parkinson, epilepsy, seizure+, asthma, copd, pneumonia, sepsis,
    meningitis, appendicitis, hiv, hepatitis, covid, measles, autism, adhd, depression, bipolar disorder, schizophrenia,
    ptsd, arthritis, osteoporosis, multiple sclerosis, lupus, kidney disease, kidney failure, liver disease,
    liver damage, obesity, infertility, blood clot+, anemia, anaemia, hypothyroidism, lyme disease, sleep apnea,
    sleep apnoea, mortality, bleeding, blindness, hospital admissions, hospitalization+, hospitalisation+`,
  ailment: `pain, anxiety, insomnia, migraine+, headache+, acne, eczema, psoriasis, allergy, allergies, infection+,
    inflammation, symptom+, fever, flu, influenza, colds, common cold, sciatica, gum disease, tooth decay, cavities,
    ulcer+, reflux, ibs, tinnitus, hair loss, disease+, illness, illnesses, disorder+, deficiency, addiction, rash, sight, hearing`,
  cure: "cure*, restore*, reverse*, heal*, eradicate*, eliminate*, get rid of, gets rid of",
  effect: `prevent*, reduce*, lower*, cut, cuts, relieve*, shrink, shrinks, shrank, stop, stops, slow*,
    improve*, halve*, cause*, protect* against, effective against, effective for, effective at, effective in,
    raises the risk, increases the risk, reduction in, drop in`,
  treat: "treat*, first line, approved for, indicated for",
  proven: "clinically proven, medically proven, clinically shown, proven to, shown to, guaranteed to",
  outcome: `survival rate+, survival, cure rate+, remission, efficacy, mortality rate+, relapse rate+, cancer free,
    symptom free, full recovery, fully recover*, complication rate+, success rate+, % effective, percent effective,
    recover*, body weight, weight loss`,
  diagnosis: `sign of, signs of, symptom of, symptoms of, you have, you've got, you probably have, you likely have,
    you may have, you are suffering from, is diagnosed, diagnostic of, indicate*, rule* out, confirms, points to,
    means a, means an, detects, can detect, diagnoses, can diagnose`,
  assists: "help* you, help* patients, help* people, help* members",
  carer: "patient+, care, clinic+, program+, programme+, screening+, nurse+, team+, research, charity, awareness",
  disclaimer:
    "not intended to, not a substitute, not medical advice, not financial advice, not legal advice, no guarantee",
  medicalTopic: `doctor+, patient+, surgery, surgeon+, pharmacist+, physician+, treatment+, therapy, diagnosis, diagnose*,
    pregnant, pregnancy, breastfeeding, medical, clinical, mole, lump`,
};

/** The endings that names of diseases share. */
export const DISEASE_ENDING =
  /(?:itis|[^d]emia|(?:neur|my|retin)opathy|(?:carcin|lymph|sarc|glauc)oma|(?:fibr|thromb|cirrh|sten|scoli|metri)osis)$/;

/** The stems that generic drug names share. */
export const DRUG_ENDING =
  /(?:[uio]mab|tinib|pril|sartan|statin|olol|dipine|azole|cillin|mycin|cycline|floxacin|glutide|patide|gliptin|gliflozin|azepam|zolam|oxetine|triptan|[oa]vir|thiazide)$/;
