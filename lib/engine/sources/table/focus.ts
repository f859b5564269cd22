import type { FigureClaim } from "../../extract/claim";
import type { Sentence } from "../../text/document";
import { hasWord } from "../../text/token";
import { partsOf } from "../../values/calendar";
import type { Time } from "../../values/time";
import { OWNER, type Owner } from "../bind/owners";
import { matchPeriods } from "../bind/periods";
import type { RowReading } from "../read/read-row";
import { SIDE_WORDS, TEAM_WORDS } from "./vocabulary";
import type { Sheet } from "./sheet";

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
  return sheet.rows.filter(
    ({ table, periods }) => !table.keys.size && table.rowCount > 1 && periods.some(({ times: [own] }) => isNamed(own)),
  );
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

export function focusOf(claim: FigureClaim, sheet: Sheet, draft: Draft): Focus {
  const { sentence } = claim;
  const figures = draft.figuresIn(sentence).map(({ figure }) => figure);
  const owners = sheet.owners.of(claim, figures).sort((a, b) => b.weight - a.weight);
  const [owner = null] = owners;
  const likely = owners.filter(({ weight }) => weight > owner!.weight - AS_LIKELY && weight >= OWNER.bystander);
  const called = likely.flatMap(({ words, weight }) => sheet.rowsCalled(words).map((row) => ({ row, weight })));
  const owned = called
    .filter(({ row, weight }) => !called.some((other) => other.row.table === row.table && other.weight > weight))
    .map(({ row }) => row);
  const isSideNamed = owned.some(({ table }) => table.rowCount === 2) && owner!.weight >= OWNER.oblique;
  const recent = recentSentences(sentence);
  const dated = recent.map((each) => rowsDatedIn(each, sheet, draft));
  const isDatedAfter = !draft.datesIn(sentence).some(({ time }) => time.from < claim.figure.from);
  const days = [
    ...dated[0],
    ...(isDatedAfter && !claim.timing.time ? (dated.slice(1).find(({ length }) => length) ?? []) : []),
  ];
  const earlierDays = days.length ? days : (dated.find(({ length }) => length) ?? []);
  const rows = [...new Set([...owned, ...(isSideNamed ? [] : sidesIn(claim, sheet)), ...earlierDays])];
  const named = recent.flatMap((each) => sheet.rowsNamedIn(each));
  return { rows, owner, inPlay: [...new Set([...rows, ...named, ...dated.flat()])] };
}
