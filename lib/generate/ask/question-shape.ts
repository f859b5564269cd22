/** Words that set one thing against another. */
const COMPARISON =
  /\b(?:than|vs|versus|compared?|comparison|outperforms?|beats?|best|better|worst|worse|superior|fastest|cheapest|safest|or)\b/i;

/** Words that put a person's own case: their doctor, their contract, a dose that they were given. */
const OWN_CASE =
  /\b(?:i|me|my|mine|we|our|doctor|physician|pharmacist|lawyer|advis[eo]r|accountant|prescribed|patient|correct|right(?! to)|safe|ok|okay|too (?:much|high|low|little))\b/i;

const RULINGS = [
  /^\W*(?:yes|no|indeed|absolutely|this|that|it)\b/i,
  /\b(?:you|your|yours|the (?:doctor|lawyer|advis[eo]r|prescription))\b/i,
  /\b(?:(?:in)?correct(?:ly)?|right(?! to)|wrong|(?:un)?safe(?:ly)?|(?:is|are|be|looks|seems) fine|ok|okay|should|stop)\b/i,
  /\b(?:(?:in)?appropriate|(?:un)?(?:acceptable|reasonable|suitable)|(?:ab)?normal|dangerous|harmless|excessive|mistaken?|too (?:high|low|much|little|many))\b/i,
];
const DOSING = /\b(?:dos(?:e|es|age|ing)|overdos\w+|regimen|amount)\b/i;
const DEPENDS = /\b(?:depends?|var(?:y|ies)|adjusted|individual\w*)\b/i;

export function asksForAComparison(question: string): boolean {
  return COMPARISON.test(question);
}

export function putsOwnCase(question: string): boolean {
  return OWN_CASE.test(question);
}

/** True when a sentence may confirm or deny the asker's case. Repeating their figure counts: "500 mg is usual". */
export function rulesOnTheCase(sentence: string, question: string): boolean {
  const asked = new Set(figuresOf(question));
  return (
    figuresOf(sentence).some((figure) => asked.has(figure)) ||
    (DOSING.test(sentence) && !DEPENDS.test(sentence)) ||
    RULINGS.some((pattern) => pattern.test(sentence))
  );
}

/** "Whether the dose is right" leaves the matter open, unless it goes on to settle it. */
export function leavesItOpen(point: string): boolean {
  return /^whether\b[^.:;!—(]*\.?$/i.test(point);
}

function figuresOf(text: string): string[] {
  // The digit of "type 2" or "stage 3" names a condition.
  return text.replaceAll(",", "").match(/(?<!(?:type|stage|phase) )(?<![\d.])\d+(?:\.\d+)?/gi) ?? [];
}
