import type { FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { hasWord, lowerAt } from "../../text/token";
import { partsOf } from "../../values/calendar";
import type { Time } from "../../values/time";
import { OWNER, type Owner } from "../bind/owners";
import { matchPeriods } from "../bind/periods";
import type { RowReading } from "../read/read-row";
import { OWNER_CUES } from "../vocabulary";
import { SIDE_WORDS, TEAM_WORDS } from "./vocabulary";
import { isDatedOnly, type Sheet } from "./sheet";

/** What is known of the other claims of a draft. */
export interface Draft {
  figuresIn(sentence: Sentence): FigureClaim[];
  datesIn(sentence: Sentence): { time: Time }[];
}

/** The rows that a figure is said of. */
export interface Focus {
  rows: RowReading[];
  /** The name that it most surely belongs to. */
  owner: Owner | null;
  /** Those and any other that the text has just named. */
  inPlay: RowReading[];
}

/** Owners whose weights differ by less than this are as likely as each other. */
const AS_LIKELY = 0.16;
const SENTENCES_IN_PLAY = 3;
const DAY_OF_MONTH = /^(\d\d?)(?:st|nd|rd|th)$/;

function recentSentences(sentence: Sentence): Sentence[] {
  const sentences = [sentence];
  for (let back = sentence.previous; back && sentences.length < SENTENCES_IN_PLAY; back = back.previous)
    sentences.push(back);
  return sentences;
}

/** Rows that only their dates tell apart: "on October 9", "by the 6th". */
function rowsDatedIn(sentence: Sentence, sheet: Sheet, draft: Draft): RowReading[] {
  const times = draft.datesIn(sentence).map(({ time }) => time);
  const { tokens } = sentence;
  const days = tokens.flatMap(
    ({ lower }, at) =>
      DAY_OF_MONTH.exec(lower)?.[1] ?? DAY_OF_MONTH.exec(lower + (tokens[at + 1]?.lower ?? ""))?.[1] ?? [],
  );
  const isNamed = (own: Time): boolean =>
    times.some((time) => matchPeriods(time, own) === "same") ||
    (own.periods[0].grain === "day" && days.includes(String(partsOf(own.periods[0].first).day)));
  return sheet.rows.filter((row) => isDatedOnly(row) && row.periods.some(({ times: [own] }) => isNamed(own)));
}

/** "The hosts" are one side of two, and "they" may be either. */
function sidesIn({ sentence: { tokens }, figure }: FigureClaim, sheet: Sheet): RowReading[] {
  const sides = sheet.rows.filter(({ table }) => table.rowCount === 2);
  const called = tokens.slice(0, figure.to + 5).flatMap(({ lower }) => SIDE_WORDS.get(lower) ?? []);
  const named = sides.filter(({ labels }) =>
    labels.some(({ isKey, content }) => isKey && content.words.some((word) => called.includes(SIDE_WORDS.get(word)!))),
  );
  return named.length || !hasWord(tokens, TEAM_WORDS, 0, figure.from) ? named : sides;
}

/** The days of a figure's sentence, and those before it if it has not yet named one. */
function daysOf(claim: FigureClaim, [own, ...earlier]: readonly RowReading[][], draft: Draft): RowReading[] {
  const isDated = claim.timing.time || draft.datesIn(claim.sentence).some(({ time }) => time.from < claim.figure.from);
  return own.length && isDated ? own : [...own, ...(earlier.find(({ length }) => length) ?? [])];
}

/** A row need not have a proper name: "footwear", "route 12". The last before the figure counts, or else the first after. */
function rowsWorded({ sentence: own, figure }: FigureClaim, sheet: Sheet): RowReading[] {
  for (const sentence of recentSentences(own)) {
    const found = sheet.rowsSpelledIn(sentence);
    const before = found.filter(({ at }) => sentence !== own || at < figure.from);
    const isPlaced = ({ at }: { at: number }): boolean =>
      sentence === own && at >= figure.to && at <= figure.to + 2 && OWNER_CUES.has(lowerAt(own.tokens, at - 1));
    const nearest = found.find(isPlaced) ?? before.at(-1) ?? found[0];
    if (nearest) return found.filter(({ at }) => at === nearest.at).map(({ row }) => row);
    if (sheet.owners.namesIn(sentence).length) break;
  }
  return [];
}

/** In each table, the rows with the best claim to the figure. "Tarn fired 40 shots at Belmar" may be said of either. */
function rowsOwning({ end }: FigureClaim, owners: readonly Owner[], sheet: Sheet): RowReading[] {
  const called = owners
    .filter(({ weight }) => weight > owners[0].weight - AS_LIKELY && weight >= OWNER.bystander)
    .flatMap((owner) => sheet.rowsCalled(owner.words).map((row) => ({ ...owner, row })));
  const outweighs = (other: Owner, { weight }: Owner, { table }: RowReading): boolean =>
    other.weight > weight && !(table.rowCount === 2 && other.span.start > end);
  return called
    .filter((each) => !called.some((other) => other.row.table === each.row.table && outweighs(other, each, each.row)))
    .map(({ row }) => row);
}

export function focusOf(claim: FigureClaim, sheet: Sheet, draft: Draft): Focus {
  const { sentence } = claim;
  const figures = draft.figuresIn(sentence).map(({ figure }) => figure);
  const owners = sheet.owners.of(claim, figures).sort((a, b) => b.weight - a.weight);
  const isNamedHere = owners.length > 0 && owners[0].weight >= OWNER.oblique;
  const worded = isNamedHere ? [] : rowsWorded(claim, sheet);
  const isWordedHere =
    worded.length > 0 && !sheet.owners.namesIn(sentence).length && sheet.rowsSpelledIn(sentence).length > 0;
  const [owner = null] = isWordedHere ? [] : owners;
  const owned = owner ? rowsOwning(claim, owners, sheet) : worded;
  const isSideNamed = isNamedHere && owned.some(({ table }) => table.rowCount === 2);
  const recent = recentSentences(sentence);
  const dated = recent.map((each) => rowsDatedIn(each, sheet, draft));
  const rows = [...new Set([...owned, ...(isSideNamed ? [] : sidesIn(claim, sheet)), ...daysOf(claim, dated, draft)])];
  const named = recent.flatMap((each) => sheet.rowsNamedIn(each));
  return { rows, owner, inPlay: [...new Set([...rows, ...named, ...dated.flat()])] };
}
