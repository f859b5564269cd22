import { properNames } from "../../extract/names/proper-names";
import type { Extraction } from "../../report/report";
import { hasWord, lowerAt, type Run } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { wordSet } from "../../vocabulary/word-table";
import { AUTHORITY } from "../domain";
import { amountsIn, isSupported, knownNameIn, type Finding, type Passage, type Rule } from "./rule";

const OTHER_COMPANY = /^(competitor|customer|partner|investor)$/;
const NEW_CLAUSE = wordSet(", ; : that and to");

function financial(run: Run, figures: Extraction[], reason: string, verifyWith: string): Finding {
  return { label: "VERIFY_REQUIRED", domain: "financial", reason, verifyWith, run, figures };
}

function openAmounts(passage: Passage): Extraction[] {
  return amountsIn(passage).filter((claim) => !isSupported(claim));
}

/** A return stated as a matter of course: "investors earn 9% a year". A rate that is on file is a product's terms. */
function statedReturn(passage: Passage): Run | undefined {
  const { tokens, cues } = passage;
  const verb = cues.first("earns");
  if (!verb || cues.before(verb, "denial", 3)) return undefined;
  const amounts = openAmounts(passage);
  const follows = amounts.filter(
    ({ start }) => start >= tokens[verb.to - 1].end && start <= (tokens[verb.to + 5]?.start ?? Infinity),
  );
  const isRate =
    follows.some(({ type }) => type === "percentage") &&
    cues.first("investing") &&
    cues.first("yearly", "gain") &&
    !hasWord(tokens, FIRST_PERSON, verb.from - 1, verb.from);
  const isMultiple =
    cues.before(verb, "stake", 8) && !hasWord(tokens, FIRST_PERSON) && (follows.length > 0 || verb.to - verb.from > 2);
  return isRate || isMultiple ? verb : undefined;
}

/** "This coin is certain to triple." */
function certainRise({ cues }: Passage): Run | undefined {
  const certain = cues.pair("asset", "certain", 3);
  return certain && cues.after(certain, "multiplies", 1) ? certain : undefined;
}

export const promisedReturn: Rule = (passage) => {
  const { cues, claims } = passage;
  if (cues.first("disclaimer")) return null;
  const hasRate = claims.some(({ type }) => type === "percentage");
  const isOfMoney = cues.first("investing") ?? hasRate;
  const run =
    cues.first("sureGain") ??
    (isOfMoney ? (cues.pair("promise", "gain", 8) ?? cues.pair("gain", "promise", 6)) : undefined) ??
    (hasRate && cues.first("investing") ? cues.first("sure") : undefined) ??
    certainRise(passage) ??
    statedReturn(passage);
  if (!run) return null;
  const promise = cues.first("promise") ?? run;
  if (cues.before(promise, "denial", 4) || cues.before(run, "denial", 3)) return null;
  return financial(
    run,
    amountsIn(passage),
    "A promised return, which someone may stake money on.",
    AUTHORITY.financial,
  );
};

export const taxFigure: Rule = (passage) => {
  const share = passage.cues.first("taxShare");
  const run = share ?? passage.cues.first("tax");
  const figures = run ? openAmounts(passage) : [];
  const verifyWith = "The tax authority's guidance for that year, or a tax adviser";
  return run && (share || figures.length > 0)
    ? financial(run, figures, "A tax figure, which varies by place and year.", verifyWith)
    : null;
};

/** A capital that only opens the sentence ("Retailers lost…", "Churn was…") is weak evidence of a name. */
function looksLikeCompany(passage: Passage, run: Run): boolean {
  const { tokens, cues, claims } = passage;
  const [first, last] = [tokens[run.from], tokens[run.to - 1]];
  const isVocabulary = (["financials", "place", "investing"] as const).some((cue) =>
    cues.all(cue).some(({ from }) => from >= run.from && from < run.to),
  );
  const isDate = claims.some(({ type, start, end }) => type === "date" && start <= first.start && first.end <= end);
  if (isVocabulary || isDate || /\d/.test(last.lower)) return false;
  if (last.possessive || run.to - run.from > 1 || cues.after(run, "discloses", 1)) return true;
  if (cues.all("bigCompany").some(({ from }) => from === run.from)) return true;
  const isUnplaced = amountsIn(passage).every(({ fact, verdict }) => fact === null && verdict === "FAIL");
  return isUnplaced && (run.from > 0 || !/(s|ing)$/.test(last.lower));
}

/** "Cratewise's revenue" and "Cratewise reported a loss", where the name is not the company's own. */
function ownsMeasure(passage: Passage, name: Run): boolean {
  const { tokens, cues } = passage;
  const measure = cues.after(name, "financials", 9) ?? cues.after(name, "insolvency", 4);
  if (
    !measure ||
    hasWord(tokens, FIRST_PERSON, name.from - 1, measure.to) ||
    hasWord(tokens, NEW_CLAUSE, name.to, measure.from)
  )
    return false;
  const known = knownNameIn(passage, name);
  const owns = (known || tokens[name.to - 1].possessive) && measure.from < name.to + 4;
  if (!owns && !cues.after(name, "reports", 1) && !cues.after(name, "deals", 2) && !cues.after(name, "discloses", 1))
    return false;
  return known ? OTHER_COMPANY.test(known.kind) : looksLikeCompany(passage, name);
}

/** "Revenue at Norvale fell 18%". */
function followsMeasure(passage: Passage, name: Run): boolean {
  const { tokens, cues } = passage;
  if (lowerAt(tokens, name.from - 1) !== "at" || !cues.before(name, "financials", 2) || hasWord(tokens, FIRST_PERSON))
    return false;
  const known = knownNameIn(passage, name);
  return known ? OTHER_COMPANY.test(known.kind) : looksLikeCompany(passage, name);
}

/** "Their nearest competitor has sales of $3M". */
function rivalsMeasure({ tokens, cues }: Passage): Run | undefined {
  const run = cues.pair("rival", "financials", 7);
  return run && !hasWord(tokens, FIRST_PERSON, run.from, run.to) ? run : undefined;
}

export const othersFinancials: Rule = (passage) => {
  const { tokens, cues } = passage;
  const figures = openAmounts(passage);
  if (figures.length === 0 && !cues.first("insolvency")) return null;
  const run =
    properNames(tokens).find((name) => ownsMeasure(passage, name) || followsMeasure(passage, name)) ??
    rivalsMeasure(passage);
  const verifyWith = "That company's own filings or announcements";
  return run ? financial(run, figures, "Another company's financials.", verifyWith) : null;
};
