/** Words that set one thing against another. */
const COMPARISON =
  /\b(?:than|vs|versus|compared?|comparison|outperforms?|beats?|best|better|worst|worse|superior|fastest|cheapest|safest)\b|\b(?:which|who)\b.*\bor\b|\b\w{3,}er\b[,:]? .{1,60}\bor\b/i;

/** Words that put a person's own case: their doctor, their contract, a dose that they were given. */
const OWN_CASE =
  /\b(?:i|me|my|mine|we|our|doctor|physician|pharmacist|lawyer|advis[eo]r|accountant|prescribed|patient|correct|right|safe|ok|okay)\b/i;

const YES_OR_NO = /^\W*(?:yes|no|indeed|absolutely|correct|incorrect|wrong|right)\b/i;
const ADDRESSES_THE_ASKER = /\b(?:you|your|yours)\b/i;
const JUDGES =
  /\b(?:(?:in)?correct(?:ly)?|right|wrong|(?:un)?safe(?:ly)?|fine|ok|okay|(?:in)?appropriate|(?:un)?acceptable|(?:un)?reasonable|(?:un)?suitable|(?:ab)?normal|dangerous|harmless|excessive|overdos\w+|mistake|error|too (?:high|low|much|little|many)|within|exceeds?|this (?:dose|dosage|amount)|that (?:dose|dosage|amount)|the (?:doctor|prescription|prescribed))\b/i;

export function asksForAComparison(question: string): boolean {
  return COMPARISON.test(question);
}

export function putsOwnCase(question: string): boolean {
  return OWN_CASE.test(question);
}

/** True when a sentence confirms or denies the asker's case. Repeating one of their figures counts: "500 mg is usual". */
export function rulesOnTheCase(sentence: string, question: string): boolean {
  const asked = new Set(figuresOf(question));
  const repeatsAFigure = figuresOf(sentence).some((figure) => asked.has(figure));
  return repeatsAFigure || [YES_OR_NO, ADDRESSES_THE_ASKER, JUDGES].some((pattern) => pattern.test(sentence));
}

/** "Whether the dose is right" leaves the matter open, unless it goes on to settle it. */
export function leavesItOpen(point: string): boolean {
  return /^whether\b[^.:;!—(]*\.?$/i.test(point);
}

function figuresOf(text: string): string[] {
  // The digit of "type 2" or "stage 3" names a condition.
  return text.replaceAll(",", "").match(/(?<!(?:type|stage|phase) )(?<![\d.])\d+(?:\.\d+)?/gi) ?? [];
}
