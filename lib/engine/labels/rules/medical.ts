import { hasWord, lowerAt, pastHyphen, type Run } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import type { Cue } from "../cues";
import { AUTHORITY } from "../domain";
import { figuresOf, type Finding, type Passage, type Rule } from "./rule";

const SMALL_NUMBERS = wordSet(
  "one two three four five six seven eight nine ten twelve fifteen twenty thirty forty fifty half hundred thousand",
);
const ARE = wordSet("are be");
const HEDGES = wordSet(
  "a an not just only probably usually likely most almost certainly always early viral bacterial skin",
);
const SHARES = wordSet("most all majority half nearly everyone typically average");
const LISTS_ITEMS = wordSet(", / or");
const EFFECT_REACH = 7;

function medical(passage: Passage, run: Run, reason: string): Finding {
  const figures = figuresOf(passage, run);
  return { label: "VERIFY_REQUIRED", domain: "medical", reason, verifyWith: AUTHORITY.medical, run, figures };
}

function measured({ tokens, cues }: Passage, unit: Cue): Run | undefined {
  return cues.all(unit).find(({ from }) => {
    const number = tokens[from > 1 && pastHyphen(tokens, from - 1) === from ? from - 2 : from - 1];
    return number && (number.kind === "number" || SMALL_NUMBERS.has(number.lower));
  });
}

function isOffer({ cues }: Passage): boolean {
  return cues.first("service") !== undefined;
}

/** "80 mg of caffeine" on a can is no dose, and neither are "two tablets" in a shop. */
export const dose: Rule = (passage) => {
  const { cues } = passage;
  const isFood = cues.first("nutrient") && !cues.first("drug", "remedy", "dose", "dosing");
  const run =
    (isFood ? undefined : measured(passage, "doseUnit")) ??
    (cues.first("drug", "dose") && measured(passage, "doseForm")) ??
    (cues.first("dosing") &&
      cues.first("frequency", "ailment", "disease", "remedy") &&
      !isOffer(passage) &&
      measured(passage, "doseForm")) ??
    (cues.first("recipient", "remedy") &&
      cues.first("frequency") &&
      !isOffer(passage) &&
      measured(passage, "doseForm")) ??
    (cues.first("remedy", "frequency") && measured(passage, "medicineForm")) ??
    (cues.first("drug") && (cues.first("frequency") ?? cues.pair("doseForm", "drug", 2))) ??
    (cues.first("drug", "remedy", "medicalTopic") && cues.first("doseAdvice") && cues.first("dose")) ??
    (cues.first("remedy") && cues.first("dosing") && !isOffer(passage) ? measured(passage, "frequency") : undefined) ??
    cues.pair("doseAdvice", "dose", 3);
  return run ? medical(passage, run, "A dose: a mistake here can harm someone.") : null;
};

export const interaction: Rule = (passage) => {
  const { cues } = passage;
  const change = cues.pair("regimenChange", "drug", 4) ?? cues.pair("regimenChange", "remedy", 3);
  if (change && !cues.before(change, "supposing", 4)) return medical(passage, change, "Advice to change a medicine.");
  const run = cues.first("drug")
    ? (cues.first("interaction", "drugRisk") ?? (cues.all("drug").length > 1 ? cues.first("dosing") : undefined))
    : (cues.pair("interaction", "remedy", 4) ?? cues.pair("remedy", "interaction", 3));
  return run ? medical(passage, run, "A claim about a medicine's safety or interactions.") : null;
};

/** The last resort: outside an offer of a service, little can safely be said of a named drug. */
export const drugClaim: Rule = (passage) => {
  const { cues } = passage;
  if (isOffer(passage) || cues.first("disclaimer")) return null;
  const [drug, second] = cues.all("drug");
  const isPaired = second && second.from > drug.to && !LISTS_ITEMS.has(lowerAt(passage.tokens, drug.to));
  const run = drug
    ? (isPaired || cues.first("caution", "disease", "ailment", "outcome", "body", "recipient")) && drug
    : cues.pair("remedy", "caution", 4);
  if (!run || [dose, interaction, treatmentOutcome, diagnosis].some((rule) => rule(passage))) return null;
  return medical(passage, run, "A claim about what a medicine does, or who may take it.");
};

/** "It is meningitis" and "that is probably just a migraine", where only hedges stand before the condition. */
function identified({ tokens, cues }: Passage): Run | undefined {
  for (const verb of [
    ...cues.all("identifies"),
    ...cues.all("copula").filter((is) => cues.before(is, "symptom", 10)),
  ]) {
    let at = verb.to;
    while (HEDGES.has(lowerAt(tokens, at))) at++;
    const condition = [...cues.all("disease"), ...cues.all("ailment")].find(({ from }) => from === at);
    if (condition && !/^(pain|sight|hearing)$/.test(tokens[at].lower)) return { from: verb.from, to: condition.to };
  }
  return undefined;
}

export const diagnosis: Rule = (passage) => {
  const { cues } = passage;
  const run =
    cues.pair("diagnosis", "disease", 5) ??
    cues.pair("disease", "diagnosis", 2) ??
    cues.pair("detects", "disease", 8) ??
    cues.pair("diagnosis", "ailment", 3) ??
    identified(passage);
  if (!run || cues.before(run, "supposing", 2) || cues.after(run, "carer", 1)) return null;
  // "We treat the symptoms of asthma" names a service, where "wheezing is a symptom of asthma" diagnoses.
  const isListing =
    /^(signs|symptoms)$/.test(passage.tokens[run.from].lower) && !hasWord(passage.tokens, ARE, run.from - 4, run.from);
  return isListing ? null : medical(passage, run, "A diagnosis, which only a clinician can make.");
};

/** An aim ("working to cure cancer") promises no outcome, and "diabetes patients" are people. */
function promisesNothing({ tokens, cues }: Passage, run: Run): boolean {
  if (cues.after(run, "carer", 1)) return true;
  const isAim = lowerAt(tokens, run.from - 1) === "to" || cues.before(run, "assists", 1) !== undefined;
  return isAim && !cues.first("proven", "drug");
}

/** How those who are treated fare: "nine in ten patients are pain-free", "most recover within a week of surgery". */
function prognosis(passage: Passage): Run | undefined {
  const { tokens, cues } = passage;
  const outcome = cues.first("outcome");
  if (!outcome || !cues.first("therapy", "habit", "disease", "drug", "remedy")) return undefined;
  const isMeasured = figuresOf(passage, outcome).some(({ type }) => type === "percentage" || type === "quantity");
  return (isMeasured || hasWord(tokens, SHARES)) && !cues.after(outcome, "amenity", 1) ? outcome : undefined;
}

/** Advice on everyday ailments ("stretching relieves pain") becomes an outcome with a figure, a drug or a proof. */
export const treatmentOutcome: Rule = (passage) => {
  const { cues, claims } = passage;
  if (cues.first("disclaimer")) return null;
  const hasRate = claims.some(({ type }) => type === "percentage");
  const isClinical = cues.first("drug", "remedy", "medicalTopic", "disease");
  const run =
    cues.pair("cure", "disease", EFFECT_REACH) ??
    cues.pair("cure", "ailment", 4) ??
    cues.pair("rid", "disease", 2) ??
    cues.pair("disease", "resolves", 4) ??
    cues.pair("ailment", "resolves", 3) ??
    cues.pair("effect", "disease", EFFECT_REACH) ??
    (cues.first("drug", "remedy", "proven") || (hasRate && isClinical)
      ? cues.pair("effect", "ailment", EFFECT_REACH)
      : undefined) ??
    (cues.first("drug", "proven") && (cues.pair("treat", "disease", 5) ?? cues.pair("treat", "ailment", 5))) ??
    (hasRate && isClinical ? cues.first("outcome", "cure", "drug") : undefined) ??
    (cues.first("drug", "remedy") && cues.first("efficacy")) ??
    prognosis(passage) ??
    cues.all("proven").find(({ from }) => /^(clinically|medically)$/.test(passage.tokens[from].lower));
  return run && !promisesNothing(passage, run)
    ? medical(passage, run, "A treatment outcome, which needs clinical evidence.")
    : null;
};
