import { rateIn } from "../facts/key-words";
import { lowerAt, type Token } from "../text/token";
import { RATE_WORDS, type Rate } from "../vocabulary/units";
import { termOf } from "../words/terms";
import { otherOwner, speaksOfCompany } from "./citation";
import type { FigureClaim, Role } from "./claim";
import { isExcused } from "./excuses";
import type { Reading, SentenceReader } from "./reading";
import { qualifiesNoun } from "./subject-terms";
import { FIGURE_DIVIDERS, OVER_A_YEAR } from "../vocabulary/cues";
import { roleOf } from "./role";
import { stanceOf } from "./stance";
import { stretchesOf, type Stretch } from "./stretch";
import { subjectOf, WEIGHT, WordBag, type Subject } from "./subject";
import { timingOf } from "./timing";

/** The rate that the figure is given at comes first; any other that its clause mentions follows. */
function ratesOf({ tokens, times, sentence }: Reading, stretch: Stretch, header: readonly Token[]): Rate[] {
  const question = sentence.previous?.tokens.at(-1)?.lower === "?" ? sentence.previous.tokens : null;
  const { anchor } = stretch;
  const until = Math.min(stretch.to, times.find(({ from }) => from >= anchor.to)?.from ?? Infinity);
  const from = times.findLast(({ to }) => to <= anchor.from)?.to ?? 0;
  const rate =
    rateIn(tokens, anchor.to, until) ??
    rateIn(
      tokens,
      Math.max(from, lowerAt(tokens, stretch.from) === ":" ? stretch.leadFrom : stretch.from),
      anchor.from,
    ) ??
    rateIn(header) ??
    (OVER_A_YEAR.occursIn(header) ? "year" : null) ??
    (!times.length && OVER_A_YEAR.occursIn(tokens, stretch.leadFrom, stretch.to) ? "year" : null) ??
    (question && tokens.length < 8 ? rateIn(question) : null);
  return rate
    ? [rate, ...tokens.slice(stretch.leadFrom, stretch.tailTo).flatMap(({ lower }) => RATE_WORDS.get(lower) ?? [])]
    : [];
}

/** A distance to a goal seldom repeats its subject, and the company's age seldom says "founded". */
function widened(subject: Subject, role: Role, reading: Reading, reader: SentenceReader): Subject {
  if (role !== "gap" && role !== "share" && role !== "age") return subject;
  const bag = new WordBag();
  const { previous } = reading.sentence;
  for (const word of subject.words)
    bag.put(role === "age" || subject.counted ? word : { ...word, weight: Math.min(word.weight, WEIGHT.clause) });
  if (role === "age") bag.put({ term: termOf("founding"), weight: WEIGHT.leadIn, text: "years" });
  else {
    const named = bag.add(reading, WEIGHT.leadIn);
    if (previous) bag.add(reader.read(previous), named ? WEIGHT.tail : WEIGHT.leadIn);
  }
  return { ...subject, words: bag.words() };
}

/** "NRR and gross margin are 118% and 78%, respectively" pairs each figure with a subject, in order. */
function respectiveSubject(reading: Reading, index: number): Subject | null {
  const { tokens, terms, figures, times } = reading;
  if (figures.length < 2 || times.length > 1 || !tokens.some(({ lower }) => lower === "respectively")) return null;
  const end = figures[0].outer.from;
  const cuts = tokens
    .slice(0, end)
    .flatMap(({ lower }, at) => ((lower === "and" || lower === ",") && terms[at - 1] ? at : []));
  if (cuts.length !== figures.length - 1) return null;
  const bag = new WordBag();
  bag.add(reading, WEIGHT.head, cuts[index - 1] ?? 0, cuts[index] ?? end);
  bag.add(reading, WEIGHT.tail, 0, end);
  const words = bag.words();
  return {
    words,
    counted: null,
    elided: false,
    phrase: words
      .filter(({ weight }) => weight === WEIGHT.head)
      .map(({ text }) => text)
      .join(" "),
  };
}

export function figureClaims(reading: Reading, citation: string | null, reader: SentenceReader): FigureClaim[] {
  const { sentence, tokens, figures } = reading;
  if (!figures.length) return [];
  const stretches = stretchesOf(
    reading,
    figures.map(({ outer }) => outer),
  );
  // In "30-day retention is 9%", the first figure and its noun are the second one's subject.
  stretches.forEach((stretch, i) => {
    const before = stretches[i - 1];
    const isQualified =
      before &&
      qualifiesNoun(tokens, figures[i - 1]) &&
      reading.clauses[before.anchor.from] >=
        reading.clauses[stretch.anchor.from] - Number(lowerAt(tokens, stretch.from) === ":") &&
      stretch.anchor.from - before.noun.to <= 3 &&
      !FIGURE_DIVIDERS.has(lowerAt(tokens, stretch.from));
    if (isQualified) [stretch.from, stretch.leadFrom] = [before.from, before.leadFrom];
  });
  const header =
    sentence.paragraph.kind === "row"
      ? [sentence.column, ...sentence.row].flatMap((cell) => cell?.tokens.slice(0, 12) ?? [])
      : [];
  const claims: FigureClaim[] = [];
  figures.forEach((figure, i) => {
    const [stretch, previous] = [stretches[i], claims[i - 1] as FigureClaim | undefined];
    const neighbours = {
      previous: previous && {
        subject: previous.subject,
        stretch: stretches[i - 1],
        sameKind: previous.figure.kind === figure.kind,
      },
      next: stretches[i + 1],
    };
    const role = roleOf(reading, i, stretch, header, previous);
    const timing = timingOf(reading, i, stretch, role.role, previous, reader);
    const isDistance = role.role === "gap" || role.role === "share";
    const stance = isDistance
      ? ({ stance: "actual", namesGoal: false } as const)
      : stanceOf(reading, figure, stretch, header, timing, reader.rules.today);
    // "We aim for $6M in ARR and 100 customers": the second figure is hoped for too.
    const sharesStance =
      previous &&
      previous.stance !== "denied" &&
      !previous.namesGoal &&
      stance.stance === "actual" &&
      figure.outer.from - stretch.from === 1 &&
      /^(and|to)$/.test(tokens[stretch.from].lower);
    const subject =
      respectiveSubject(reading, i) ??
      subjectOf(
        reading,
        stretch,
        figure.kind === "count" && (Number.isInteger(figure.value) || stretch.countedAt !== null),
        neighbours,
        reader,
      );
    claims.push({
      kind: "figure",
      sentence,
      start: tokens[figure.from].start,
      end: tokens[figure.to - 1].end,
      figure,
      followsFigure: i > 0,
      role: role.role,
      addition: role.addition,
      direction: role.direction,
      movement: role.movement,
      timing,
      citation,
      stance: sharesStance && previous.stance !== "actual" ? "future" : stance.stance,
      namesGoal: stance.namesGoal,
      restates: subject.elided && previous?.figure.kind === figure.kind ? (previous.rates[0] ?? null) : null,
      subject: widened(subject, role.role, reading, reader),
      rates: ratesOf(reading, stretch, header),
      owner: otherOwner(reading, stretch),
      excused: isExcused(reading, figure, stretch),
      own:
        (citation !== null || role.role === "age") &&
        (speaksOfCompany(reading, stretch) || (previous?.own === true && figure.outer.from - stretch.from <= 2)),
    });
  });
  return claims;
}
