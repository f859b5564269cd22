import { properNameAt } from "../../extract/names/proper-names";
import { hasWord, lowerAt, type Run, type Token } from "../../text/token";
import { wordSet } from "../../vocabulary/word-table";
import { AUTHORITY } from "../domain";
import { homeOfLaw, placeNamed } from "../jurisdiction";
import type { Signature } from "../label";
import { LAW_REPORTER } from "../vocabulary/legal";
import { amountsIn, figuresIn, figuresOf, type Finding, type Passage, type Rule } from "./rule";

const UNDER = wordSet("under");
/** With these, a duty is a term of business and not of law. */
const OWN_TERMS = wordSet("we our us");
const OPENS_CLAUSE = wordSet(", ; : but that because while");
const PERIODS = wordSet("hours days weeks months years");
const LONGEST_PARTY = 5;
const LONGEST_REPORTER = 6;

function signatureOf({ tokens, cues }: Passage): Signature | null {
  const [home, place] = [homeOfLaw(tokens), placeNamed(tokens, cues)];
  const isElsewhere =
    home && place && home !== place && cues.all("place").length < 2 && cues.pair("place", "anyLaw", 3);
  if (isElsewhere || cues.first("everywhere")) return "geographic_error";
  return cues.first("everyone", "fine") ? "regulatory_inflation" : null;
}

function legal(passage: Passage, run: Run, reason: string): Finding {
  return {
    label: "VERIFY_REQUIRED",
    domain: "legal",
    reason,
    verifyWith: AUTHORITY.legal,
    signature: signatureOf(passage),
    run,
    figures: figuresOf(passage, run),
    scoped: placeNamed(passage.tokens, passage.cues) !== null,
  };
}

/** "347 U.S. 483" and "[2019] UKSC 41". */
function reporterIn(tokens: readonly Token[]): Run | undefined {
  for (let from = 0; from < tokens.length - 2; from++) {
    if (tokens[from].kind !== "number" || !(tokens[from + 1].capital || tokens[from + 1].lower === "]")) continue;
    let letters = "";
    for (let at = from + 1; at <= from + LONGEST_REPORTER && at < tokens.length - 1; at++) {
      if (tokens[at].kind !== "mark") letters += tokens[at].lower;
      const page = tokens[at + 1];
      if (page.kind === "number" && page.spaced && LAW_REPORTER.test(letters)) return { from, to: at + 2 };
    }
  }
  return undefined;
}

/** "Arsenal v Chelsea" is a match. A case has "v." or a court beside it. */
function caseNameIn({ tokens, cues }: Passage, isInCourt: boolean): Run | undefined {
  for (const versus of cues.all("versus")) {
    const dotted = lowerAt(tokens, versus.to) === ".";
    const second = properNameAt(tokens, versus.to + Number(dotted));
    const isDated = second && lowerAt(tokens, second.to) === "(" && /^\d{4}$/.test(lowerAt(tokens, second.to + 1));
    const isCaseForm = dotted && tokens[versus.from].text === "v";
    if (!isCaseForm && !(second && (isInCourt || isDated))) continue;
    let from = versus.from - Number(lowerAt(tokens, versus.from - 1) === ".");
    const end = from;
    while (from > 0 && from > end - LONGEST_PARTY && properNameAt(tokens, from - 1)) from--;
    if (from < end) return { from, to: second?.to ?? versus.to };
  }
  return undefined;
}

/** A case known by a short name, that did what only courts do. */
function voidedBy({ tokens, cues }: Passage): Run | undefined {
  return cues.all("voided").find(({ from }) => tokens[from - 1]?.capital || cues.first("law", "anyLaw", "court"));
}

export const caseCitation: Rule = (passage) => {
  const { tokens, cues } = passage;
  const reporter = reporterIn(tokens);
  if (!reporter && !cues.first("versus", "court", "voided")) return null;
  const cites =
    caseNameIn(
      passage,
      Boolean(
        reporter ??
        cues.first("court", "ruled") ??
        (cues.all("versus").some(({ from }) => tokens[from].text === "v") && cues.first("caseContext")),
      ),
    ) ?? reporter;
  const run = cites ?? cues.pair("court", "ruled", 4) ?? voidedBy(passage);
  if (!run) return null;
  const finding = legal(passage, run, "A court ruling: such citations are easily invented or misread.");
  return {
    ...finding,
    verifyWith: "The court's own record, or an official law report",
    signature: "confident_citation",
    cites: run,
    scoped: finding.scoped || reporter !== undefined,
  };
};

export const fine: Rule = (passage) => {
  const { tokens, cues } = passage;
  const isImposed = cues.first("law", "anyLaw", "breach", "court");
  // "A fine wine for $20" has no such word, and "a $20 fine" has the amount just before it.
  const stated = cues.all("fine").find(({ from, to }) => lowerAt(tokens, from) !== "a" || tokens[to]?.kind !== "word");
  const priced = cues
    .all("penalty")
    .find(
      ({ from }) =>
        tokens[from].lower === "fine" && amountsIn(passage).some(({ end }) => end === tokens[from - 1]?.end),
    );
  const run = stated ?? priced ?? (isImposed && cues.first("penalty"));
  const isTerm = run && /prison|jail/.test(tokens[run.to - 1].lower) && figuresIn(passage).length > 0;
  const isSpecific = amountsIn(passage).length > 0 || isTerm || (stated && cues.first("law"));
  return run && isSpecific
    ? legal(passage, run, "A fine or penalty, which depends on the place and changes over time.")
    : null;
};

/** "Article 17", where something shows that it belongs to a law and not to a handbook. */
function provisionIn({ tokens, cues }: Passage): Run | undefined {
  const isOfLaw = cues.first("law", "legalTopic", "legality", "right") ?? (cues.first("anyLaw") && cues.first("duty"));
  return cues
    .all("provision")
    .find(({ from, to }) => tokens[to]?.kind === "number" && (isOfLaw || tokens[from].lower === "§"));
}

/** "GDPR requires…", but not "what GDPR requires" or "GDPR compliance requires". */
function lawThatDemands({ tokens, cues }: Passage): Run | undefined {
  const demands = (run: Run): boolean =>
    lowerAt(tokens, run.from - 1) !== "what" &&
    cues.after(run, "duty", 5) !== undefined &&
    !cues.after(run, "compliant", 3);
  return cues.all("law").find(demands) ?? cues.pair("anyLaw", "duty", 2);
}

/** "Under GDPR, you must…" and "…is required by HIPAA". */
function lawBehindDuty(passage: Passage): Run | undefined {
  const { tokens, cues } = passage;
  const hasDuty = cues.first("duty") !== undefined;
  return (
    cues
      .all("law")
      .find(({ from }) => (hasDuty || figuresIn(passage).length > 0) && hasWord(tokens, UNDER, from - 5, from)) ??
    cues.all("anyLaw").find(({ from }) => hasDuty && hasWord(tokens, UNDER, from - 2, from)) ??
    [...cues.all("law"), ...cues.all("anyLaw")].find(
      (run) => lowerAt(tokens, run.from - 1) === "by" && cues.before(run, "duty", 8),
    )
  );
}

/** "Colorado requires…", but not "shipping to Colorado requires…". */
function placeThatLegislates({ tokens, cues }: Passage): Run | undefined {
  const run = cues.pair("place", "legislates", 2);
  return run && (run.from === 0 || OPENS_CLAUSE.has(tokens[run.from - 1].lower)) ? run : undefined;
}

/** A limit that names no law: "banks must report transfers over $10,000", "you have three years to sue". */
function thresholdIn(passage: Passage): Run | undefined {
  const { tokens, cues } = passage;
  const duty = cues.pair("regulated", "obliged", 8);
  const filing = duty && cues.after(duty, "filing", 3) ? duty : undefined;
  const scope =
    cues.first("law", "anyLaw") && (cues.pair("scope", "regulated", 4) ?? cues.pair("regulated", "scope", 10));
  const run =
    cues.first("legalLimit", "legalStep") ??
    (hasWord(tokens, OWN_TERMS) ? undefined : (filing ?? scope ?? cues.pair("protectedParty", "entitlement", 6)));
  return run && (figuresOf(passage, run).length > 0 || hasWord(tokens, PERIODS)) ? run : undefined;
}

/** Naming a law ("we are GDPR compliant") is not saying what it demands. */
export const statute: Rule = (passage) => {
  const { cues } = passage;
  const run =
    provisionIn(passage) ??
    lawThatDemands(passage) ??
    lawBehindDuty(passage) ??
    cues.first("legality") ??
    cues.pair("banned", "place", 2) ??
    placeThatLegislates(passage) ??
    cues.pair("instrument", "validity", 8) ??
    thresholdIn(passage);
  return run ? legal(passage, run, "It says what a law or regulator demands.") : null;
};
