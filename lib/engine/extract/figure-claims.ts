import type { Sentence } from "../text/document";
import { lowerAt, type Token } from "../text/token";
import type { Figure } from "../values/amount";
import { FIGURE_DIVIDERS } from "../vocabulary/cues";
import { otherOwner, speaksOfCompany } from "./figure-owner";
import type { FigureClaim } from "./claim";
import { isExcused } from "./excuses";
import { ratesOf } from "./rates";
import type { Reading, SentenceReader } from "./reading";
import { roleOf } from "./role";
import { stanceOf } from "./stance";
import { stretchesOf, type Stretch } from "./stretch";
import { subjectOf, type Subject } from "./subject";
import { qualifiesNoun } from "./subject-terms";
import { respectiveSubject, widened } from "./subject/special-cases";
import { timingOf } from "./timing";

const MOST_TOKENS_OF_A_HEADER = 12;
/** The most tokens between a qualified noun and its figure, and before a figure that only carries on from the last. */
const MOST_BETWEEN = { qualified: 3, carriedOn: 2 };
/** A distance to a goal is a fact about today, whatever words of hope surround it. */
const STANCE_OF_A_DISTANCE = { stance: "actual", namesGoal: false } as const;

/** In "30-day retention is 9%", the first figure and its noun are the second one's subject. */
function isSubjectOfNext({ tokens, clauses }: Reading, figure: Figure, own: Stretch, next: Stretch): boolean {
  if (!qualifiesNoun(tokens, figure) || next.anchor.from - own.noun.to > MOST_BETWEEN.qualified) return false;
  const divider = lowerAt(tokens, next.from);
  const breaks = clauses[next.anchor.from] - clauses[own.anchor.from];
  return breaks <= (divider === ":" ? 1 : 0) && !FIGURE_DIVIDERS.has(divider);
}

function figureStretches(reading: Reading): Stretch[] {
  const { figures } = reading;
  const stretches = stretchesOf(
    reading,
    figures.map(({ outer }) => outer),
  );
  for (let i = 1; i < stretches.length; i++) {
    const before = stretches[i - 1];
    if (!isSubjectOfNext(reading, figures[i - 1], before, stretches[i])) continue;
    stretches[i].from = before.from;
    stretches[i].leadFrom = before.leadFrom;
  }
  return stretches;
}

/** The words of a table cell's column and row. */
function headerOf({ paragraph, column, row }: Sentence): Token[] {
  if (paragraph.kind !== "row") return [];
  return [column, ...row].flatMap((cell) => cell?.tokens.slice(0, MOST_TOKENS_OF_A_HEADER) ?? []);
}

/** "We aim for $6M in ARR and 100 customers": the second figure is hoped for too. */
function sharesHope(tokens: readonly Token[], { anchor, from }: Stretch, previous: FigureClaim | undefined): boolean {
  if (!previous || previous.stance === "actual" || previous.stance === "denied" || previous.namesGoal) return false;
  return anchor.from - from === 1 && (tokens[from].lower === "and" || tokens[from].lower === "to");
}

function isOwn(reading: Reading, stretch: Stretch, previous: FigureClaim | undefined): boolean {
  const carriesOn = stretch.anchor.from - stretch.from <= MOST_BETWEEN.carriedOn;
  return speaksOfCompany(reading, stretch) || (carriesOn && previous?.own === true);
}

function figureSubject(
  reading: Reading,
  index: number,
  stretches: readonly Stretch[],
  last: FigureClaim | undefined,
  reader: SentenceReader,
): Subject {
  const { kind, value } = reading.figures[index];
  const stretch = stretches[index];
  const counts = kind === "count" && (Number.isInteger(value) || stretch.countedAt !== null);
  const previous = last && {
    subject: last.subject,
    stretch: stretches[index - 1],
    sameKind: last.figure.kind === kind,
  };
  return (
    respectiveSubject(reading, index) ??
    subjectOf(reading, stretch, counts, { previous, next: stretches[index + 1] }, reader)
  );
}

export function figureClaims(reading: Reading, citation: string | null, reader: SentenceReader): FigureClaim[] {
  const { sentence, tokens, figures } = reading;
  if (!figures.length) return [];
  const stretches = figureStretches(reading);
  const header = headerOf(sentence);
  const claims: FigureClaim[] = [];
  figures.forEach((figure, i) => {
    const stretch = stretches[i];
    const previous = claims.at(-1);
    const { role, addition, direction, movement } = roleOf(reading, i, stretch, header, previous);
    const timing = timingOf(reading, i, stretch, role, previous, reader);
    const { stance, namesGoal } =
      role === "gap" || role === "share"
        ? STANCE_OF_A_DISTANCE
        : stanceOf(reading, figure, stretch, header, timing, reader.rules.today);
    const subject = figureSubject(reading, i, stretches, previous, reader);
    claims.push({
      kind: "figure",
      sentence,
      start: tokens[figure.from].start,
      end: tokens[figure.to - 1].end,
      figure,
      followsFigure: i > 0,
      role,
      addition,
      direction,
      movement,
      timing,
      citation,
      stance: stance === "actual" && sharesHope(tokens, stretch, previous) ? "future" : stance,
      namesGoal,
      restates: subject.elided && previous?.figure.kind === figure.kind ? (previous.rates[0] ?? null) : null,
      subject: widened(subject, role, reading, reader),
      rates: ratesOf(reading, stretch, header),
      owner: otherOwner(reading, stretch),
      excused: isExcused(reading, figure, stretch),
      own: (citation !== null || role === "age") && isOwn(reading, stretch, previous),
    });
  });
  return claims;
}
