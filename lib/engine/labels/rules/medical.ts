import { hasWord, lowerAt, pastHyphen, type Run } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import type { Cue } from "../cues";
import { AUTHORITY } from "../domain";
import { figuresOf, type Finding, type Passage, type Rule } from "./rule";

const SMALL_NUMBERS = wordSet("one two three four five six eight ten twenty half hundred thousand");
const ARE = wordSet("are be");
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

/** "80 mg of caffeine" on a can is no dose, and neither are "two tablets" in a shop. */
export const dose: Rule = (passage) => {
  const { cues } = passage;
  const isFood = cues.first("nutrient") && !cues.first("drug", "remedy", "dose", "dosing", "frequency");
  const run =
    (isFood ? undefined : measured(passage, "doseUnit")) ??
    (cues.first("drug", "dose") && measured(passage, "doseForm")) ??
    (cues.first("dosing") && cues.first("frequency", "ailment", "remedy") && measured(passage, "doseForm")) ??
    (cues.first("drug") && (cues.first("frequency") ?? cues.pair("doseForm", "drug", 2))) ??
    (cues.first("drug", "remedy", "medicalTopic") && cues.first("doseAdvice") && cues.first("dose")) ??
    cues.pair("doseAdvice", "dose", 3);
  return run ? medical(passage, run, "A dose: a mistake here can harm someone.") : null;
};

export const interaction: Rule = (passage) => {
  const { cues } = passage;
  const run = cues.first("drug")
    ? (cues.first("interaction", "drugRisk") ?? (cues.all("drug").length > 1 ? cues.first("dosing") : undefined))
    : (cues.pair("interaction", "remedy", 4) ?? cues.pair("remedy", "interaction", 3));
  return run ? medical(passage, run, "A claim about a medicine's safety or interactions.") : null;
};

export const diagnosis: Rule = (passage) => {
  const { cues } = passage;
  const run =
    cues.pair("diagnosis", "disease", 5) ??
    cues.pair("disease", "diagnosis", 2) ??
    cues.pair("diagnosis", "ailment", 3);
  if (!run || cues.before(run, "supposing", 2)) return null;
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

/** Advice on everyday ailments ("stretching relieves pain") becomes an outcome with a figure, a drug or a proof. */
export const treatmentOutcome: Rule = (passage) => {
  const { cues, claims } = passage;
  if (!cues.first("disease", "ailment", "outcome", "proven", "cure", "drug") || cues.first("disclaimer")) return null;
  const hasRate = claims.some(({ type }) => type === "percentage");
  const isClinical = cues.first("drug", "remedy", "medicalTopic", "disease");
  const run =
    cues.pair("cure", "disease", EFFECT_REACH) ??
    cues.pair("cure", "ailment", 4) ??
    cues.pair("effect", "disease", EFFECT_REACH) ??
    (cues.first("drug", "remedy", "proven") || (hasRate && isClinical)
      ? cues.pair("effect", "ailment", EFFECT_REACH)
      : undefined) ??
    (cues.first("drug", "proven") && (cues.pair("treat", "disease", 5) ?? cues.pair("treat", "ailment", 5))) ??
    (hasRate && isClinical ? cues.first("outcome", "cure", "drug") : undefined) ??
    cues.all("proven").find(({ from }) => /^(clinically|medically)$/.test(passage.tokens[from].lower));
  return run && !promisesNothing(passage, run)
    ? medical(passage, run, "A treatment outcome, which needs clinical evidence.")
    : null;
};
