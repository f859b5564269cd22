import type { Fact } from "../facts/metric";
import type { Knowledge } from "../facts/truth-index";
import type { Audience, Evidence, Match, Note, Reason } from "../report/report";
import type { Span } from "../text/token";

/** What every rule may consult. */
export interface Setting {
  text: string;
  knowledge: Knowledge;
  audience: Audience;
}

interface Details {
  /** The facts that the verdict rests on; the first is the one that the claim is about. */
  facts?: Fact[];
  says?: string | null;
  formula?: string | null;
  notes?: Note[];
  /** Set when the fault, or its fix, takes in more than the claim's own words. */
  span?: Span;
  evidence?: Evidence | null;
  searched?: string[];
}

export interface Judgement extends Details {
  match: Match | null;
  reason: Reason | null;
  explanation: string;
  fix?: string;
  replacement?: string | null;
}

/** Names every field, because a spread takes several times as long and gives each judgement a shape of its own. */
function judgementOf(
  match: Match | null,
  reason: Reason | null,
  explanation: string,
  fix: string | undefined,
  details: Details & Pick<Judgement, "replacement">,
): Judgement {
  const { facts, says, formula, notes, span, evidence, searched, replacement } = details;
  return { match, reason, explanation, fix, facts, says, formula, notes, span, evidence, searched, replacement };
}

export function pass(match: Match, explanation: string, details: Details = {}): Judgement {
  return judgementOf(match, null, explanation, undefined, details);
}

export function fail(
  reason: Reason,
  explanation: string,
  fix: string,
  details: Details & Pick<Judgement, "replacement"> = {},
): Judgement {
  return judgementOf(null, reason, explanation, fix, details);
}

/** Whether the report may show a fact's value to this draft's readers. */
export function mayShow(facts: readonly Fact[], { audience }: Setting): boolean {
  return audience !== "external" || facts.every(({ internal }) => !internal);
}

const phrases = new WeakMap<Fact, string>();

/** A fact's name inside a sentence: "gross margin", but still "GMV". */
export function inSentence(fact: Fact): string {
  const { name } = fact;
  let phrase = phrases.get(fact);
  if (phrase === undefined) {
    const isOrdinary = /^\p{Lu}[\p{Ll} ]/u.test(name) && !/ \p{Lu}\p{Ll}/u.test(name) && !name.startsWith("Series");
    phrases.set(fact, (phrase = isOrdinary ? name[0].toLowerCase() + name.slice(1) : name));
  }
  return phrase;
}

export function written({ start, end }: Span, { text }: Setting): string {
  return end - start > 120 ? `${text.slice(start, start + 117)}…` : text.slice(start, end);
}
