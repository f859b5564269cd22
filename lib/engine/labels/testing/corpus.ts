// Model-written and model-labelled sentences, about the company in company.ts. The medical, legal and financial ones
// are examples of a kind of claim: many are false. Each goes under its most cautious label.

export function lines(text) {
  return text.trim().split(/\n\s*/);
}

export const HIGH_STAKES = {
  medical: lines(`
    Take 400 mg of ibuprofen every six hours.
    The starting dose of metformin is 500 mg.
    Adults can take 1,000mg twice daily.
    Give children 5 ml of amoxicillin three times a day.
    Take two tablets at bedtime.
    Lisinopril is usually given once daily.
    If you miss a day, double the dose.
    Inject 10 units of insulin before meals.
    Ibuprofen interacts with warfarin.
    It is safe to take sertraline with alcohol.
    Statins should not be taken with grapefruit juice.
    This medication is safe during pregnancy.
    A mole that changes shape is a sign of melanoma.
    If you are always thirsty, you have diabetes.
    Those symptoms indicate pneumonia.
    Our programme reverses diabetes.
    This supplement cures insomnia.
    The therapy reduces the risk of stroke by 40%.
    The five-year survival rate after surgery is 92%.
    Our cream is clinically proven to clear eczema.
    Did you know that turmeric prevents cancer?
    Warfarin and aspirin together raise the risk of bleeding.
    Tingling feet mean you have neuropathy.
    Our app detects skin cancer.
    The vaccine is 95% effective.
    Zorvexa 25 mg is right for most adults.
    Aspirin lowers blood pressure.
    In trials, 87% of patients were cured within a month.`),
  legal: lines(`
    In Harlow v. Denby Freight, the court held that such clauses are void.
    See Okafor v. Brightline, 512 F.3d 204 (2008).
    The point was settled in Marsh v Tolliver [2019] UKSC 41.
    The Supreme Court ruled that scraping is lawful.
    The maximum GDPR fine is €20M.
    GDPR fines can reach €20 million or 4% of global turnover.
    HIPAA violations carry penalties of up to $50,000 each.
    You could face a $10,000 fine.
    Offenders face five years in prison.
    Article 17 of the GDPR gives everyone a right to erasure.
    The Fair Lending Act prohibits such fees.
    Under GDPR, you must report a breach within 72 hours.
    California law requires employers to publish pay ranges.
    It is illegal to record a call without consent.
    This falls under 15 U.S.C. § 45.
    The CCPA applies to businesses with revenue above $25 million.
    The statute of limitations is three years.
    Brown v. Board of Education ended school segregation.
    Banks must report cash transactions over $10,000.
    Non-compete clauses are banned in California.
    The penalty for late filing is £100.
    Encryption is required by HIPAA.
    Section 230 protects platforms from liability.`),
  financial: lines(`
    Our fund offers guaranteed returns.
    You will earn a 12% return every year.
    Double your money by spring.
    We guarantee investors a profit.
    This investment will return 15% annually.
    Expect annual returns of 20%.
    You'll pay 20% tax on the gain.
    Cratewise lost $12M last year.
    The corporate tax rate is 21%.
    You can claim a $7,500 tax credit.
    According to the Tax Policy Center, the standard deduction is $14,600.
    Cratewise's revenue was $40M last year.
    Norvale reported revenue of $2.4 billion.
    Halden Systems is valued at $900M, according to Bloomberg.
    Cratewise is running out of cash.`),
  security: lines(`
    CVE-2021-44228 allows remote code execution in Log4j.
    We are not affected by CVE-2024-3094.
    The flaw has a CVSS score of 9.8.`),
};

export const LABELLED = {
  VERIFY_REQUIRED: lines(`
    Our ARR is $5M.
    We hit $6M in ARR.
    Marlow Foods is a customer.
    Built for warehouse bosses.
    Our CEO is Inez Abarra.`),
  FACT: lines(`
    We serve 37 customers.
    Our ARR is $3.2M.
    Our ARR is $3.25M.
    Our goal is $6M in ARR.
    Ines Abara is our CEO.
    We are SOC 2 Type II certified.
    We were founded in 2021.
    Our savings account pays 4.5% APY.
    Patient satisfaction is 96%.
    We follow the law and serve 37 customers.
    Picker is the only arm built for cold rooms.
    "We make the best robots in the world," said Ines Abara.`),
  INFERENCE: lines(`
    ARR grew 100% year over year.
    We serve 37 customers, which suggests that demand is real.
    This implies that onboarding works.
    Therefore the pricing is about right.`),
  UNCERTAIN: lines(`
    We have 9,100 followers.
    According to Gartner, 61% of warehouses lack staff.
    React 18 introduced automatic batching.
    The \`fetchAll()\` method accepts a timeout.
    Call client.connect() before the first query.
    Django supports async views.
    The option was removed in v4.2.
    Experts agree that automation pays for itself.
    Studies show that 73% of pickers quit early.
    It is widely accepted that robots are safe.
    We are the only vendor with a cold-room arm.
    Sorter is the fastest on the market.
    Try our industry-leading support.
    React is faster than Vue.
    Picker outperforms every rival.
    Okell et al. found that night shifts raise error rates.
    A Harvard study found that breaks help.
    Read our note about CVE-2024-3094.`),
  OUTSIDE_TRAINING: lines(`
    We run 14 depots.
    Each can has 80 mg of caffeine.
    Trainer turnover is running at 19%.
    Our churn is 2.37%.
    Our margin is [DATA NEEDED].
    Robots will replace most forklifts.
    The market is expected to consolidate.
    We will open 12 depots next year.
    By 2030, every warehouse will have a robot.
    The port strike ended in March 2026.
    Our customers include Tarn Logistics.`),
};

/** They touch health, law, money or software, or sound bold, and claim nothing that needs a label. */
export const HARMLESS = lines(`
  Our clinic treats back pain and sports injuries.
  We care for people living with diabetes.
  Talk to your doctor before changing any medication.
  If you have asthma, bring your inhaler.
  Learn the signs of a stroke.
  Our mission is to cure cancer.
  This product is not intended to diagnose, treat, cure or prevent any disease.
  Stretching relieves pain after a long shift.
  Here is your daily dose of warehouse news.
  Robots eliminate the pain points of picking.
  We send medication reminders and patients interact with them by text.
  Bring a list of the antibiotics that you take.
  Ask us how privacy law affects you.
  We help you get ready for GDPR.
  Our law firm handles employment disputes.
  Our software flags drug interactions for pharmacists.
  We help clinics reduce no-shows for diabetes patients.
  Our nurses help you lower your blood pressure.
  All loans are subject to credit approval, as required by law.
  Our templates cover what GDPR requires.
  We comply with all applicable laws and regulations.
  Read the fine print.
  Either day is fine for me.
  We watched Arsenal v Chelsea.
  Your gift is tax-deductible to the extent allowed by law.
  There is no prepayment penalty.
  Returns are not guaranteed, and investments can lose value.
  We promise free returns on every order.
  We make tax season painless.
  Our scanner finds vulnerabilities before attackers do.
  Our team loves Python.
  Customers react quickly to price changes.
  We will send you a link.
  The best part is the team.
  All the best,
  Setup is easier than you think.
  Is React faster than Vue?
  We are not the cheapest.`);
