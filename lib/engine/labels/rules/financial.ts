import { properNames } from "../../extract/proper-names";
import type { Extraction } from "../../report/report";
import { hasWord, lowerAt, type Run } from "../../text/token";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import { COMPANY_ENDINGS } from "../../vocabulary/names";
import { AUTHORITY } from "../domain";
import { amountsIn, isSupported, knownNameIn, type Finding, type Passage, type Rule } from "./rule";

function financial(run: Run, figures: Extraction[], reason: string, verifyWith: string): Finding {
  return { label: "VERIFY_REQUIRED", domain: "financial", reason, verifyWith, run, figures };
}

function openAmounts(passage: Passage): Extraction[] {
  return amountsIn(passage).filter((claim) => !isSupported(claim));
}

export const promisedReturn: Rule = (passage) => {
  const { cues, claims } = passage;
  if (!cues.first("sureGain", "promise") || cues.first("disclaimer")) return null;
  const hasRate = claims.some(({ type }) => type === "percentage");
  const isOfMoney = cues.first("investing") ?? hasRate;
  const run =
    cues.first("sureGain") ??
    (isOfMoney ? (cues.pair("promise", "gain", 8) ?? cues.pair("gain", "promise", 6)) : undefined) ??
    (hasRate && cues.first("investing") ? cues.first("promise") : undefined);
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
  const run = passage.cues.first("tax");
  const figures = run ? openAmounts(passage) : [];
  const verifyWith = "The tax authority's guidance for that year, or a tax adviser";
  return run && figures.length > 0
    ? financial(run, figures, "A tax figure, which varies by place and year.", verifyWith)
    : null;
};

/** A capital that only opens the sentence ("Retailers lost…", "Revenue was…") names no company. */
function isOtherCompany(passage: Passage, run: Run): boolean {
  const { tokens, cues, claims } = passage;
  const known = knownNameIn(passage, run);
  if (known) return /^(competitor|customer|partner|investor)$/.test(known.kind);
  const [first, last] = [tokens[run.from], tokens[run.to - 1]];
  const isVocabulary = (["financials", "place", "investing"] as const).some((cue) =>
    cues.all(cue).some(({ from }) => from >= run.from && from < run.to),
  );
  if (
    isVocabulary ||
    /\d/.test(last.lower) ||
    claims.some(({ type, start, end }) => type === "date" && start <= first.start && first.end <= end)
  )
    return false;
  if (last.possessive || COMPANY_ENDINGS.has(last.lower) || run.to - run.from > 1 || run.from > 0) return true;
  return !/(s|ing)$/.test(last.lower);
}

export const othersFinancials: Rule = (passage) => {
  const { tokens, cues } = passage;
  if (!cues.first("financials", "insolvency")) return null;
  const figures = openAmounts(passage);
  if (figures.length === 0 && !cues.first("insolvency")) return null;
  const run = properNames(tokens).find((name) => {
    const measure = cues.after(name, "financials", 10) ?? cues.after(name, "insolvency", 5);
    if (!measure || hasWord(tokens, FIRST_PERSON, name.to, measure.to)) return false;
    const owns = tokens[name.to - 1].possessive && measure.from < name.to + 4;
    const verb = cues.after(name, "reports", 2);
    return (owns || (verb && lowerAt(tokens, verb.to) !== "that")) && isOtherCompany(passage, name);
  });
  const verifyWith = "That company's own filings or announcements";
  return run ? financial(run, figures, "Another company's financials.", verifyWith) : null;
};
