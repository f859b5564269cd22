import type { FigureClaim } from "../../extract/claim";
import { isTitleCase, properNames } from "../../extract/names/proper-names";
import type { Sentence } from "../../text/document";
import { hasWord, lowerAt, pastHyphen, spanOf, type Run, type Span, type Token } from "../../text/token";
import { NAME_JOINERS } from "../../vocabulary/names";
import { UNIT_SPELLINGS } from "../../vocabulary/units";
import { wordSet } from "../../vocabulary/word-table";
import { COMPARING_WORDS, OBLIQUE_CUES, OWNER_CUES, SENTENCE_OPENERS, PRONOUNS } from "../vocabulary";

/** A name that a figure may belong to. */
export interface Owner {
  words: string[];
  /** How surely, from 0 to 1. */
  weight: number;
  span: Span;
}

interface Mention extends Run {
  words: string[];
  span: Span;
  isOblique: boolean;
}

export const OWNER = { subject: 1, oblique: 0.9, inherited: 0.75, bystander: 0.3 } as const;

const MOST_SENTENCES_BACK = 4;
const MOST_OWNERS = 12;
const CLAUSE_STARTS = wordSet("while but whereas as ; though although against compared versus");
const HE_OR_SHE = wordSet("he she");
const PERSONAL_PRONOUNS = wordSet("he she it they");

/** Tells a name from a word that merely has a capital. */
export type NameTest = (tokens: readonly Token[], run: Run) => boolean;

/** Tells whether the number after a word is part of a name. */
export type NumberTest = (word: Token, number: Token) => boolean;

function weighted(owners: readonly Omit<Owner, "weight">[], weight: number): Owner[] {
  return owners.map(({ words, span }) => ({ words, span, weight }));
}

/** "He led the Herons" is about him, whoever else it names. */
function opensWithPronoun({ tokens }: Sentence, [first]: readonly Run[]): boolean {
  return hasWord(tokens, PERSONAL_PRONOUNS, 0, Math.min(first?.from ?? Infinity, 6));
}

function isUnitAfterNumber(tokens: readonly Token[], at: number): boolean {
  return tokens[at - 1]?.kind === "number" && UNIT_SPELLINGS.at(tokens, at) !== null;
}

/** Works out whom each figure of a text is said of: the names before it, or else those that it inherits. */
export class Owners {
  private readonly mentions = new Map<Sentence, Mention[]>();

  constructor(
    private readonly isName: NameTest,
    private readonly isNumbered: NumberTest,
  ) {}

  namesIn(sentence: Sentence): Mention[] {
    let found = this.mentions.get(sentence);
    if (found) return found;
    const { tokens } = sentence;
    // A sentence that is dense with names ends in a full stop, and a headline does not.
    const isHeadline = isTitleCase(tokens) && sentence.paragraph.kind === "prose" && tokens.at(-1)?.lower !== ".";
    const runs = isHeadline ? [] : properNames(tokens);
    found = runs
      .map((run) =>
        run.to > run.from + 1 && SENTENCE_OPENERS.has(tokens[run.from].lower) ? { ...run, from: run.from + 1 } : run,
      )
      // In "the 162 MW High Tor farm", the unit is no part of the name.
      .map((run) =>
        run.to > run.from + 1 && isUnitAfterNumber(tokens, run.from) ? { ...run, from: run.from + 1 } : run,
      )
      .filter((run) => this.isName(tokens, run))
      .map((run) => {
        // "Okell's 20 rebounds" are Okell's, whatever word comes before the name.
        const before = lowerAt(tokens, run.from - 1 - Number(lowerAt(tokens, run.from - 1) === "the"));
        const words = tokens
          .slice(run.from, run.to)
          .filter(({ kind, lower }) => kind === "word" && !NAME_JOINERS.has(lower));
        // Only its number tells "WTG-14" from "WTG-15", or "Store 3" from "Store 4".
        const number = tokens[pastHyphen(tokens, run.to)];
        if (number?.kind === "number" && this.isNumbered(tokens[run.to - 1], number)) words.push(number);
        return {
          ...run,
          words: words.map(({ lower }) => lower),
          span: spanOf(tokens, run),
          isOblique: OBLIQUE_CUES.has(before) && !tokens[run.to - 1].possessive,
        };
      });
    this.mentions.set(sentence, found);
    return found;
  }

  /** Whom a sentence that names nobody goes on about. */
  private inheritedBy(sentence: Sentence): Owner[] {
    const around = [...sentence.row, sentence.column].flatMap((cell) => (cell ? this.namesIn(cell) : []));
    if (around.length) return weighted(around, OWNER.subject);
    const owners = weighted(
      [sentence.lead, sentence.heading].flatMap((place) => (place ? this.namesIn(place) : [])),
      OWNER.inherited,
    );
    let [earlier, weight]: [Sentence | null, number] = [sentence.previous, OWNER.inherited];
    for (let back = 0; earlier && back < MOST_SENTENCES_BACK; back++, earlier = earlier.previous) {
      const names = this.namesIn(earlier);
      const hasSubject = names.some(({ isOblique }) => !isOblique);
      for (const name of names) owners.push(...weighted([name], name.isOblique && hasSubject ? weight * 0.85 : weight));
      if (earlier.paragraph.kind === "heading") break;
      // Earlier names are kept, ever fainter: the one before may be of another kind, such as a place for a person.
      if (hasSubject && !opensWithPronoun(earlier, names)) weight = Math.min(weight, OWNER.bystander) * 0.8;
    }
    return owners;
  }

  /** `figures` are the runs of the sentence's figures, in order. */
  of({ sentence, figure }: Pick<FigureClaim, "sentence"> & { figure: Run }, figures: readonly Run[]): Owner[] {
    const { tokens } = sentence;
    const names = this.namesIn(sentence).filter(
      (name) => !figures.some(({ from, to }) => from <= name.from && name.to <= to),
    );
    const paired = pairedName(tokens, names, figures, figure);
    let owners = this.inheritedBy(sentence);
    if (paired) return [...weighted([paired], OWNER.subject), ...weighted([...names, ...owners], OWNER.bystander)];
    // "With 20 hours of battery life, the Drift is…": a phrase that opens a sentence belongs to the name that follows.
    const [first] = names;
    const isOpening =
      first && first.from >= figure.to && !tokens.slice(0, first.from).some(({ lower }) => PRONOUNS.has(lower));
    const leadsUp =
      isOpening &&
      (!first.isOblique || lowerAt(tokens, first.from - 1) === "from") &&
      /^(with|at|a|an|after|despite|by|for|\p{L}+(ing|ed))$/u.test(tokens[0].lower);
    // "58: assists by Okell".
    const isCaptioned = isOpening && figure.from <= 1 && lowerAt(tokens, figure.to) === ":";
    if (leadsUp || isCaptioned)
      return [...weighted([first], OWNER.subject), ...weighted([...names, ...owners], OWNER.bystander)];
    let from = 0;
    for (const [i, each] of figures.entries()) {
      const next = figures[i + 1]?.from ?? tokens.length;
      const before = names.filter((name) => name.from >= from && name.from < each.from);
      const after = namesAfter(tokens, names, each, next);
      // In "105 to Tarn's 104", Tarn has that one figure, and the sentence goes on about its subject.
      const isAside = i > 0 && each.from !== figure.from && before.length === 1 && isCompared(tokens, before[0], each);
      if (isAside) {
        from = each.to;
        continue;
      }
      const hasSubject = before.some(({ isOblique }) => !isOblique);
      const goesOn = i === 0 && opensWithPronoun(sentence, names);
      const fading = goesOn
        ? OWNER.subject
        : hasSubject
          ? OWNER.bystander
          : before.length
            ? OWNER.inherited
            : OWNER.subject;
      if (goesOn && before.length)
        owners = owners.map((owner) =>
          owner.weight === OWNER.inherited ? { ...owner, weight: OWNER.subject } : owner,
        );
      owners = [
        ...before.flatMap((name, at) => weighted([name], weightOf(tokens, name, before.slice(at + 1)))),
        ...owners.map(({ words, span, weight }) => ({
          words,
          span,
          weight: weight > fading ? fading : fading === OWNER.bystander ? 0.8 * weight : weight,
        })),
      ].slice(0, MOST_OWNERS);
      // "Okell led the Herons, and he added nine assists."
      const isResumed =
        first && first.to < each.from && hasWord(tokens, HE_OR_SHE, Math.max(from, before.at(-1)?.to ?? 0), each.from);
      if (isResumed && !first.isOblique) owners.unshift(...weighted([first], OWNER.subject));
      if (each.from === figure.from) {
        const later = names.filter((name) => name.from >= each.to && !after.includes(name));
        // "31 points and nine assists from Rask": the name ends a list of figures.
        const endsList =
          later[0] &&
          /^(from|for|by|at)$/.test(lowerAt(tokens, later[0].from - 1)) &&
          !after.length &&
          (!hasSubject || tokens[later[0].from - 1].lower === "from");
        return [
          ...weighted(after, OWNER.subject),
          ...weighted(
            endsList && !hasWord(tokens, CLAUSE_STARTS, each.to, later[0].from) ? [later[0]] : [],
            OWNER.inherited,
          ),
          ...owners.map((owner) =>
            after.length ? { ...owner, weight: Math.min(owner.weight, OWNER.oblique) } : owner,
          ),
          ...weighted(later, OWNER.bystander),
        ];
      }
      owners.push(...weighted(after, OWNER.inherited));
      from = after.at(-1)?.to ?? each.to;
    }
    return owners;
  }
}

function isCompared(tokens: readonly Token[], name: Run, figure: Run): boolean {
  const cue = lowerAt(tokens, name.from - 1 - Number(lowerAt(tokens, name.from - 1) === "the"));
  return name.to === figure.from && tokens[name.to - 1].possessive && COMPARING_WORDS.has(cue);
}

/** In "Okell sat out, but Abara scored 20", the later clause has a subject of its own. */
function weightOf(tokens: readonly Token[], name: Mention, later: readonly Mention[]): number {
  const isSuperseded = later.some(({ from, isOblique }) => !isOblique && hasWord(tokens, CLAUSE_STARTS, name.to, from));
  return isSuperseded ? OWNER.bystander : name.isOblique ? OWNER.oblique : OWNER.subject;
}

/** The names that follow a figure in its own phrase: "25 points from Okell", "75 degrees in Tarn on Monday". */
function namesAfter(tokens: readonly Token[], names: readonly Mention[], figure: Run, limit: number): Mention[] {
  let end = figure.to;
  while (
    end < limit &&
    !/^([,;:()—–]|and|but|while|as|whereas|than|versus|vs|against|compared)$/.test(tokens[end].lower)
  )
    end++;
  return names.filter(({ from, to }) => {
    const before = lowerAt(tokens, from - 1 - Number(lowerAt(tokens, from - 1) === "the"));
    // In "105 to Tarn's 104", the name is the next figure's.
    const isNexts = to === limit && limit < tokens.length && tokens[to - 1].possessive;
    return !isNexts && from >= figure.to && from < end && (OWNER_CUES.has(before) || from <= figure.to + 1);
  });
}

/** "Okell and Abara scored 20 and 14, respectively" pairs each figure with a name, in order. */
function pairedName(
  tokens: readonly Token[],
  names: readonly Mention[],
  figures: readonly Run[],
  figure: Run,
): Mention | null {
  const end = tokens.findIndex(({ lower }, i) => lower === "respectively" && i >= figure.to);
  if (end < 0) return null;
  const listed = names.filter(({ to }) => to <= figure.from);
  const subjects = listed.filter(({ isOblique }) => !isOblique);
  const own = figures.filter(({ from }) => from >= (listed.at(-1)?.to ?? 0) && from < end);
  const pool = subjects.length >= own.length ? subjects : listed;
  return own.length > 1 && pool.length >= own.length
    ? pool.slice(-own.length)[own.findIndex(({ from }) => from === figure.from)]
    : null;
}
