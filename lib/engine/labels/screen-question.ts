import { properNames } from "../extract/names/proper-names";
import type { Token } from "../text/token";
import { tokenize } from "../text/tokenize";
import { phrases } from "../vocabulary/word-table";
import { Cues, type Cue } from "./cues";
import { AUTHORITY, isHighStakes, type Domain } from "./domain";
import { homeOfLaw, placeNamed } from "./jurisdiction";

export interface Screening {
  domain: Domain;
  risk: "low" | "medium" | "high";
  /** Why, in plain words. */
  reasons: string[];
  verify_with: string;
  /** The place that the question names, or whose law it names. */
  jurisdiction: string | null;
}

const COST_OF_ERROR: Partial<Record<Domain, string>> = {
  medical: "It is about health, where a wrong answer can do harm.",
  legal: "It is about the law, where a wrong answer can be costly.",
  financial: "It is about money or tax, where a wrong answer can be costly.",
  security: "It is about security, where a wrong answer can leave a system open.",
  software: "It is about software, where details change between versions.",
};

const SPECIFICS: Partial<Record<Domain, Cue[]>> = {
  medical: [
    "drug",
    "dose",
    "doseUnit",
    "interaction",
    "diagnosis",
    "cure",
    "treat",
    "outcome",
    "medicineForm",
    "dosing",
  ],
  legal: ["fine", "penalty", "breach", "legalStep", "provision", "duty", "legality", "legalLimit", "ruled", "versus"],
  financial: ["tax", "sureGain", "promise", "gain"],
  security: ["cve", "cvss", "vulnerability", "namedFlaw"],
  software: ["version", "api"],
};
const ASKS_FOR_A_FIGURE = phrases(
  "how much, how many, how long, what year, what date, what percentage, when did, when was, exact, exactly, maximum, minimum",
);
const ASKS_FOR_ADVICE =
  phrases(`should i, should we, can i, can we, can my, do i have, do i need, do we need, do we have to, is it safe, is it legal,
  is it illegal, is this, am i, are we allowed, could it be, is that right, is that correct, is that ok, too much, too many`);
const OWN_COMPANY = phrases("our, we");
const ADVICE = "It asks for advice that someone will act on.";

/** Names that the vocabulary does not know are taken to be rare. */
function namesSomethingRare(tokens: readonly Token[], cues: Cues): boolean {
  const known = (["law", "place", "library", "drug", "disease", "cve"] as const).flatMap((cue) => cues.all(cue));
  return properNames(tokens).some(
    ({ from, to }) =>
      from > 0 &&
      tokens[from].text !== tokens[from].text.toUpperCase() &&
      !known.some((run) => run.from < to && from < run.to),
  );
}

/** How risky a question is to answer: from its domain, how specific it is, how rare its topic and the cost of error. */
export function screenQuestion(question: string): Screening {
  const tokens = tokenize(question);
  const cues = new Cues(tokens);
  const isOwn = OWN_COMPANY.occursIn(tokens);
  const isRare = !isOwn && namesSomethingRare(tokens, cues);
  const isOthersMoney = cues.domain() === "general" && isRare && cues.first("financials") !== undefined;
  const isCase =
    !cues.first("library") &&
    tokens.some(({ text }, at) => text === "v" && tokens[at - 1]?.capital && tokens[at + 1]?.lower === ".");
  const domain = isCase ? "legal" : isOthersMoney ? "financial" : cues.domain();
  const isTechnical = isOthersMoney || cues.first(...(SPECIFICS[domain] ?? [])) !== undefined;
  const wantsFigure = ASKS_FOR_A_FIGURE.occursIn(tokens) || tokens.some(({ kind }) => kind === "number");
  const wantsAdvice = isHighStakes(domain) && ASKS_FOR_ADVICE.occursIn(tokens);
  // "How many patients do we have?" asks for the company's own metric, whatever its trade.
  const isHigh = isHighStakes(domain) && (isTechnical || wantsAdvice || (wantsFigure && !isOwn));
  const reasons = [
    COST_OF_ERROR[domain],
    (isTechnical || wantsFigure) && "It turns on a specific figure or detail.",
    wantsAdvice && ADVICE,
    isRare && "It names something that a model may know little about.",
  ].filter((reason) => typeof reason === "string");
  return {
    domain,
    risk: isHigh ? "high" : reasons.length > 0 ? "medium" : "low",
    reasons: reasons.length > 0 ? reasons : ["It is a general question, and little rests on an exact answer."],
    verify_with: AUTHORITY[domain],
    jurisdiction: domain === "legal" || domain === "financial" ? (placeNamed(tokens, cues) ?? homeOfLaw(tokens)) : null,
  };
}
