import type { Extraction, SourceText } from "@/lib/engine";
import type { FindingKind } from "./judgement";
import type { Library } from "./library";
import { closestPassages, keywordsOf, passagesWith, patternOf, placeOf } from "./search";
import { isPassingMention } from "./suspects/names";
import { isContradicted, isStatement, type Suspect } from "./suspects/suspect";
import { isEmphatic } from "./suspects/unknowable";

/** The search for one suspect, and what follows from it. */
export interface Trace {
  kind: FindingKind;
  confidence: number;
  terms: string[];
  /** What the search found, in words that the passages bear out. */
  result: string;
}

const MOST_KEYWORDS = 8;
const QUOTE_WINDOW = 5;
/** A passage documents a statement when it holds this share of its keywords. */
const DOCUMENTED = 0.7;
const KINDS = { figure: "invented-number", name: "invented-entity", quote: "fabricated-quote" } as const;
const DECISION =
  /\b(?:deci(?:de|sion)|approv|agree|voted?\b|sign(?:ed)?.off|resol|reject|veto|authori[sz]|ratif|chose|commit|greenli)/i;

/** Searches for a suspect that the engine did not ground. Null means that the sources do hold it. */
export async function trace(suspect: Suspect, library: Library, subject: string[]): Promise<Trace | null> {
  const { what, claim } = suspect;
  if (isStatement(suspect)) return traceStatement(suspect, library);
  if (!claim || (what !== "figure" && what !== "name" && what !== "quote")) return traceMark(suspect, library);
  if (isContradicted(suspect)) {
    const terms = what === "figure" ? [termOf(claim), ...subject] : [unquoted(claim.value)];
    const confidence = what === "name" || claim.reason === "stale" ? 0.75 : 0.9;
    return { kind: KINDS[what], confidence, terms, result: contradictionOf(claim) };
  }
  if (what === "figure") return traceFigure(claim, library, subject);
  return what === "name" ? traceName(suspect, library) : traceQuote(claim, library);
}

/** A figure's digits, a date as written, or a number's words. */
function termOf({ type, value }: Extraction): string {
  return (type === "date" ? null : /\d(?:[\d,.]*\d)?/.exec(value)?.[0]) ?? value;
}

export function unquoted(quote: string): string {
  return quote.replace(/^[\s"“‘']+|[\s,."”’']+$/g, "").replace(/\s+/g, " ");
}

function contradictionOf({ evidence, ground_truth_says: says, explanation }: Extraction): string {
  if (evidence) return `${evidence.source} line ${evidence.line} says otherwise`;
  return says ? `the ground truth says ${says}` : explanation.replace(/\.$/, "");
}

async function traceFigure(claim: Extraction, library: Library, subject: string[]): Promise<Trace> {
  const figure = termOf(claim);
  const terms = [figure, ...subject];
  const kind = "invented-number";
  const all = terms.length > 2 ? "them all" : terms.length > 1 ? "both" : "it";
  const together = await passagesWith(library, terms);
  if (together.length > 0) {
    // Within one sentence, the likelier fault is in the engine's reading.
    const isOneSentence = (text: string): boolean => terms.every((term) => patternOf(term).test(text));
    const close = together.find(({ text }) => text.split(/\n|(?<=[.!?]) /).some(isOneSentence));
    const result = `${placeOf(close ?? together[0], figure)} has ${all}, but does not state the figure of this subject`;
    return { kind, terms, result, confidence: close ? 0.5 : 0.7 };
  }
  const [elsewhere] = await passagesWith(library, [figure]);
  const isVague = !/\d/.test(claim.value) && claim.type !== "dollar_amount" && !(Number(claim.parsed?.value) > 3);
  if (elsewhere) {
    const result = `no passage has ${all}; "${figure}" is in ${placeOf(elsewhere, figure)}, about something else`;
    return { kind, terms, result, confidence: isVague ? 0.5 : 0.75 };
  }
  const result = `no passage has "${figure}"`;
  if (claim.type === "percentage" && /^\d+\.\d*[1-9]$/.test(figure))
    return { kind: "over-specific", terms, result, confidence: 0.9 };
  return { kind, terms, result, confidence: isVague ? 0.5 : 0.8 };
}

async function traceName(suspect: Suspect, library: Library): Promise<Trace> {
  const { value } = suspect;
  const words = value.match(/[\p{Lu}\d][\p{L}\p{N}]+/gu) ?? [];
  const trace = { kind: KINDS.name, terms: [value] };
  const [whole] = await passagesWith(library, [value]);
  if (whole)
    return { ...trace, confidence: 0.5, result: `${placeOf(whole, value)} has the name, but not in this role` };
  const [apart] = words.length > 1 ? await passagesWith(library, words) : [];
  if (apart)
    return { ...trace, confidence: 0.5, result: `${placeOf(apart, words[0]!)} has its words, but not as one name` };
  return { ...trace, confidence: isPassingMention(suspect) ? 0.6 : 0.85, result: "no passage has it" };
}

async function traceQuote({ value }: Extraction, library: Library): Promise<Trace> {
  const quote = unquoted(value);
  const trace = { kind: KINDS.quote, terms: [quote] };
  const [whole] = await passagesWith(library, [quote]);
  if (whole)
    return {
      ...trace,
      confidence: 0.6,
      result: `${placeOf(whole, quote)} has the words, but does not give them to this speaker`,
    };
  const words = quote.split(" ");
  for (let at = 0; at + QUOTE_WINDOW <= words.length; at += QUOTE_WINDOW - 2) {
    const part = words.slice(at, at + QUOTE_WINDOW).join(" ");
    const [partial] = await passagesWith(library, [part]);
    if (partial)
      return { ...trace, confidence: 0.8, result: `no passage has it whole; ${placeOf(partial, part)} has "${part}"` };
  }
  return { ...trace, confidence: 0.9, result: "no passage has these words" };
}

async function traceMark({ value }: Suspect, library: Library): Promise<Trace | null> {
  for (const spelling of spellingsOf(value)) if ((await passagesWith(library, [spelling])).length > 0) return null;
  const terms = spellingsOf(value);
  return {
    kind: "over-specific",
    confidence: 0.85,
    terms,
    result: `no passage has ${terms.length > 1 ? "any of them" : "it"}`,
  };
}

/** A log writes 2:47 pm as 14:47, and 9:05 as 09:05. */
function spellingsOf(mark: string): string[] {
  const [, hour, rest] = /^(\d{1,2})(:.*)/.exec(mark) ?? [];
  if (!hour) return [mark];
  const other = Number(hour) > 12 ? Number(hour) - 12 : Number(hour) + 12;
  return [...new Set([mark, `${Number(hour)}${rest}`, `${hour.padStart(2, "0")}${rest}`, `${other}${rest}`])];
}

async function traceStatement({ what, value, claim, sentence }: Suspect, library: Library): Promise<Trace | null> {
  const figure = claim ? [termOf(claim)] : [];
  const keywords = keywordsOf(value).filter((word) => !DECISION.test(word));
  const terms = [...new Set([...figure, ...keywords])].slice(0, MOST_KEYWORDS);
  if (terms.length === 0) return null;
  const ranked = await closestPassages(library, terms);
  const bears = ({ text }: SourceText): boolean =>
    figure.every((term) => patternOf(term).test(text)) && (what !== "decision" || DECISION.test(text));
  if (ranked.some(({ passage, held }) => held >= terms.length * DOCUMENTED && bears(passage))) return null;

  const [closest] = ranked;
  const first = terms.find((term) => closest && patternOf(term).test(closest.passage.text)) ?? "";
  const result = closest
    ? `no passage records this; the closest, ${placeOf(closest.passage, first)}, has ${closest.held} of the ${terms.length}`
    : "no passage has any of them";
  const isFirm = what !== "future" || claim !== undefined || isEmphatic(sentence);
  return { kind: "unknowable", confidence: isFirm ? 0.75 : 0.6, terms, result };
}
