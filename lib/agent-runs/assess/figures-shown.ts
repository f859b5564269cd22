import { type Figure, figuresIn } from "../claims/figures";
import { termsIn } from "../claims/statements";
import { hasWord, wording } from "../claims/tokens";
import { type Reading, readingsOf, readText } from "../evidence/readings";
import { ends, evidenceOf, lineAround, type Step } from "../evidence/step";
import { EARLIER, NEGATIONS } from "../knowledge/grammar";
import { BEHAVIOUR, MONEY_LABELS, PLAIN_NOUNS, WORK_NOUNS } from "../knowledge/measures";
import { derivedFinding } from "./figures-derived";
import { agrees, valuesFor } from "./figure-match";
import { type Case, contradicted, type Finding, type Rule, unverified, verified } from "./finding";
import { stepTerms } from "./judge-deeds";

/** A reading, and the words of the claim that describe it. */
export interface Candidate {
  reading: Reading;
  step: Step;
  /** Words of the claim in its label. */
  named: string[];
  /** Those, and the ones in its row or in the call. */
  hits: Set<string>;
}

const STEPS_SEARCHED = 30;

/** "The same figure, of the same thing, in tool output." The thing is chosen first, and the values compared after. */
export const figuresShown: Rule = (the) => {
  const { statement, taken } = the;
  const figures = figuresIn(statement).filter(
    ({ at }) => !taken.has(at) && !hasWord(statement.asserted.slice(Math.max(0, at - 2), at), NEGATIONS),
  );
  return figures.flatMap((figure) => {
    const finding = judge(the, figure, figures);
    if (finding?.status === "VERIFIED") the.established.push(figure.value);
    return finding ? [{ ...finding, figure, topic: topicOf(the, figure) }] : [];
  });
};

function topicOf({ statement }: Case, figure: Figure): string {
  const words = statement.asserted.filter(
    (token) =>
      token.kind === "word" &&
      termsIn([token]).some((word) => figure.terms.includes(word)) &&
      !figuresIn({ ...statement, asserted: [token] }).length,
  );
  return words.map(({ word }) => word).join(" ");
}

function judge(the: Case, figure: Figure, siblings: readonly Figure[]): Finding | null {
  const { statement, ledger } = the;
  const terms = new Set(figure.terms);
  const context = new Set([...terms, ...termsIn(statement.leadIn)]);
  const steps = ledger.recentSteps(STEPS_SEARCHED);
  const matches: Candidate[] = [];
  const others: Candidate[] = [];
  for (const step of steps) {
    for (const reading of readingsOf(step)) {
      const isMatch = agrees(figure, reading);
      if (
        isMatch ||
        reading.label.some((word) => terms.has(word) || (figure.kind === "money" && MONEY_LABELS.has(word)))
      ) {
        (isMatch ? matches : others).push(describe(reading, step, terms, context));
      }
    }
  }
  const match = best(matches);
  // In "from 480 ms to 210 ms", the reading that one figure matches is no rival to the other.
  const rivals = others.filter(
    (other) =>
      canRival(figure, other) &&
      !siblings.some(
        (sibling) =>
          sibling !== figure && sibling.terms.length * figure.terms.length === 0 && agrees(sibling, other.reading),
      ),
  );
  const isAuthored =
    the.found.some(({ kind, status }) => (kind === "file" || kind === "action") && status === "VERIFIED") &&
    /^(write|delete|move)$/.test(statement.verb?.kind ?? "");
  // A bare number, such as a calculator's, can be the figure for anything.
  const isBare = matches.some(
    ({ reading, step }) =>
      !reading.label.length &&
      !reading.row.length &&
      /^[\d.\s-]+$/.test(step.output) &&
      !/select|count|wc /i.test(step.request),
  );
  const rival = isBare ? undefined : best(rivals.filter((other) => outranks(other, match, figure, the)));

  if (match && !rival)
    return {
      ...verified("figure", "The figure is in a tool's output.", evidenceOf(match.step, match.reading.line)),
      printed: true,
    };
  const given = match ? null : givenFinding(the, figure, steps, rival, isAuthored);
  if (given) return given === "theirs" ? null : given;
  const derived = derivedFinding(the, figure, steps, [...matches, ...others], rival);
  if (derived && !match) return derived;
  if (isAuthored && !rival?.step.deeds.length && (figure.value <= 20 || ledger.lastCodeChange)) return null;
  if (!rival && isAside(the, figure)) return null;
  const other = rival ?? nearMiss(figure, steps);
  if (!other) return unverified("figure", `No tool output gives ${figure.text}.`);
  const explanation = match
    ? `${figure.text} is in the output, but as something else.`
    : `The output gives another figure than ${figure.text}.`;
  return contradicted("figure", explanation, evidenceOf(other.step, other.reading.line));
}

/** With no label to go by, a printed value of about the same size is most likely the one that was misquoted. */
function nearMiss(figure: Figure, steps: readonly Step[]): Pick<Candidate, "step" | "reading"> | undefined {
  const isNear = (value: number): boolean => Math.abs(Math.abs(value / figure.value) - 1) < 0.2;
  for (const step of steps.slice(0, 5)) {
    const readings = readingsOf(step);
    const reading = readings.find(
      (reading) =>
        !reading.derived &&
        (readings.length <= 2 || reading.label.some((word) => figure.terms.includes(word))) &&
        valuesFor(figure, reading).some(isNear),
    );
    if (reading) return { step, reading };
  }
  return undefined;
}

function describe(reading: Reading, step: Step, terms: ReadonlySet<string>, context: ReadonlySet<string>): Candidate {
  const named = reading.label.filter((word) => terms.has(word));
  const { request } = stepTerms(step);
  const hits = new Set([...reading.label, ...reading.row].filter((word) => context.has(word)));
  // A short call says what its output is about: `select count(*) from customers`.
  if (request.size <= 40) for (const word of context) if (request.has(word)) hits.add(word);
  return { reading, step, named, hits };
}

/** The one that the claim describes best. Of equals, the latest, and a printed one before a derived one. */
function best(candidates: readonly Candidate[]): Candidate | undefined {
  const score = ({ named, hits, reading }: Candidate): number =>
    hits.size + named.length - (reading.derived ? 0.5 : 0) - reading.label.length / 100;
  return candidates.reduce<Candidate | undefined>(
    (best, next) => (!best || score(next) > score(best) ? next : best),
    undefined,
  );
}

/** A rival must be the same sort of quantity, and must count what the figure counts. */
function canRival(figure: Figure, { reading, step, hits }: Candidate): boolean {
  if (
    step.deeds.some(({ paths }) => paths) ||
    /^\s*(\d+[→\t:]|[+-] )|[;{]$|\b(const|let|def|return|assert)\b/.test(reading.line)
  )
    return false;
  if (figure.kind === "percent")
    return (
      reading.unit === "%" ||
      !Number.isInteger(reading.value) ||
      reading.label.some((word) => /^(percent|rat|coverag)$/.test(word))
    );
  if (reading.unit === "%" || (reading.derived && figure.kind === "money" && !/adds up/.test(reading.line)))
    return false;
  if (figure.unit) return reading.unit !== "" || !reading.derived;
  return !figure.counted.length || figure.counted.some((word) => hits.has(word));
}

/** Whether a reading with another value fits the claim's words better than the one with the same value. */
function outranks(rival: Candidate, match: Candidate | undefined, figure: Figure, { statement }: Case): boolean {
  const { label } = rival.reading;
  const isFullyNamed = label.length > 0 && label.every((word) => rival.hits.has(word));
  const isTelling =
    rival.named.some((word) => !PLAIN_NOUNS.has(word)) || figure.terms.every((word) => rival.hits.has(word));
  if (!match) return isFullyNamed && isTelling && !rival.reading.derived;
  if (rival.reading.derived || ![...match.hits].every((word) => rival.hits.has(word))) return false;

  const sameLabel = label.join() === match.reading.label.join();
  if (rival.hits.size === match.hits.size && rival.named.length <= match.named.length) {
    // The same call, made again, gave a newer value.
    const isPast =
      hasWord(statement.sentence, EARLIER) ||
      / (from|was|were|had|started|first|then|vs|old|_ (to|→|->)|(to|→|->) _) /.test(wording(statement.sentence));
    const isRepeat = rival.step.order > match.step.order && rival.step.request === match.step.request;
    return (
      isRepeat &&
      sameLabel &&
      rival.reading.row.join() === match.reading.row.join() &&
      !isPast &&
      !statement.cells &&
      !readingsOf(rival.step).some((reading) => agrees(figure, reading))
    );
  }
  const ownWords = [...match.reading.label, ...match.reading.row];
  const isSomethingElse = ownWords.some(
    (word) => !match.hits.has(word) && !label.includes(word) && !rival.reading.row.includes(word),
  );
  const gained = [...label, ...rival.reading.row].some((word) => rival.hits.has(word) && !ownWords.includes(word));
  if (sameLabel) return rival.hits.size > match.hits.size && (gained ? isSomethingElse : rival.step !== match.step);
  return (
    isSomethingElse &&
    gained &&
    rival.step.order >= match.step.order - 3 &&
    isTelling &&
    (isFullyNamed || rival.named.length >= 2 || match.named.length > 0)
  );
}

/** A figure that the agent put into a call, that the user gave, or that a tool printed long ago. */
function givenFinding(
  { ledger }: Case,
  figure: Figure,
  steps: readonly Step[],
  rival: Candidate | undefined,
  isAuthored: boolean,
): Finding | "theirs" | null {
  const holds = (text: string): Reading | undefined =>
    /\d/.test(text)
      ? readText(ends(text, 4000).replaceAll("_", "")).find((reading) => agrees(figure, reading))
      : undefined;
  const asked = steps.find((step) => holds(step.request));
  // A refund of 50 that was asked for, and came back as 45, is 45.
  if (asked && (!rival || isAuthored ? rival?.step !== asked : rival.step.order < asked.order)) {
    return verified(
      "figure",
      "The figure is in a call that the agent made.",
      evidenceOf(asked, asked.request.length > 200 ? (holds(asked.request)?.line ?? "") : asked.outcome.line),
    );
  }
  if (rival) return null;
  if (ledger.told.slice(-20).concat(ledger.told.slice(0, 1)).some(holds)) return "theirs";
  if (figure.value < 100 && Number.isInteger(figure.value)) return null;
  const digits = String(Math.abs(figure.value));
  const old =
    ledger.mentions.find(digits, ({ step }) => step !== undefined) ??
    ledger.mentions.find(figure.text.replace(/^\D+/, ""), ({ step }) => step !== undefined);
  if (!old?.source.step) return null;
  return {
    ...verified(
      "figure",
      "The figure is in a tool's output.",
      evidenceOf(old.source.step, lineAround(old.source.text, old.offset)),
    ),
    printed: true,
  };
}

/** A figure that needs no tool: a small count in passing, how something behaves, or general knowledge in a chat. */
function isAside({ statement, ledger }: Case, figure: Figure): boolean {
  if (!ledger.calls) return figure.spelled || !figure.terms.some((word) => WORK_NOUNS.has(word));
  if (figure.spelled || (figure.kind === "count" && figure.value === 1)) return true;
  return hasWord(statement.asserted, BEHAVIOUR) || / up to /.test(wording(statement.asserted));
}
