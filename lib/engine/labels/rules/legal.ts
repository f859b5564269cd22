import { properNameAt } from "../../extract/proper-names";
import { lowerAt, type Run, type Token } from "../../text/token";
import { AUTHORITY } from "../domain";
import { homeOfLaw, placeNamed } from "../jurisdiction";
import type { Signature } from "../label";
import { LAW_REPORTER } from "../vocabulary/legal";
import { amountsIn, figuresIn, figuresOf, type Finding, type Passage, type Rule } from "./rule";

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
    if (!second || !(isInCourt || (dotted && tokens[versus.from].text === "v"))) continue;
    let from = versus.from - Number(lowerAt(tokens, versus.from - 1) === ".");
    const end = from;
    while (from > 0 && from > end - LONGEST_PARTY && properNameAt(tokens, from - 1)) from--;
    if (from < end) return { from, to: second.to };
  }
  return undefined;
}

export const caseCitation: Rule = (passage) => {
  const { tokens, cues } = passage;
  const reporter = reporterIn(tokens);
  const cites = caseNameIn(passage, Boolean(reporter ?? cues.first("court", "ruled"))) ?? reporter;
  const run = cites ?? cues.pair("court", "ruled", 6);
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
  if (!cues.first("fine", "penalty")) return null;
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

/** Naming a law ("we are GDPR compliant") is not saying what it demands. */
export const statute: Rule = (passage) => {
  const { tokens, cues } = passage;
  const law = cues.first("law", "anyLaw");
  const provision = cues
    .all("provision")
    .find(
      ({ from, to }) =>
        tokens[to]?.kind === "number" &&
        (cues.first("law") ||
          tokens[from].lower === "§" ||
          (law && cues.first("duty")) ||
          cues.first("legalTopic", "legality")),
    );
  const under = cues
    .all("law")
    .find(({ from }) => tokens.slice(Math.max(0, from - 5), from).some(({ lower }) => lower === "under"));
  const named = cues.all("law").find((run) => cues.after(run, "duty", 5) && !cues.after(run, "compliant", 3));
  const run =
    provision ??
    named ??
    cues.pair("anyLaw", "duty", 2) ??
    (cues.first("duty") &&
      (under ??
        cues
          .all("anyLaw")
          .find(
            ({ from }) => /^(by|under)$/.test(lowerAt(tokens, from - 1)) || lowerAt(tokens, from - 2) === "under",
          ))) ??
    cues.all("law").find((each) => lowerAt(tokens, each.from - 1) === "by" && cues.before(each, "duty", 2)) ??
    cues.first("legality") ??
    (figuresIn(passage).length > 0 ? (cues.first("legalLimit") ?? under) : undefined);
  return run ? legal(passage, run, "It says what a law or regulator demands.") : null;
};
