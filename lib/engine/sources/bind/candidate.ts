import type { FigureClaim } from "../../extract/claim";
import type { SubjectWord } from "../../extract/subject";
import type { Settings } from "../../facts/truth-file";
import type { Amount } from "../../values/amount";
import type { Time } from "../../values/time";
import type { Place } from "../read/place";
import type { CellValue, RowReading } from "../read/read-row";
import type { Agreement } from "./agreement";
import type { Owner } from "./owners";
import type { Pair } from "./pairs";

/** A draft's figure, as it is put to each statement of the sources. */
export interface Question {
  claim: FigureClaim;
  /** Its subject, with the word for its unit. */
  words: SubjectWord[];
  /** The figures of its sentence, itself among them. */
  neighbours: FigureClaim[];
  owners: Owner[];
  /** The one name that it plainly belongs to, if any. */
  plainOwner: string[] | null;
  /** That name, if it has no trace: it then fails by itself, and its figures need not fail with it. */
  untraced: string[] | null;
  /** It belongs to a name that the sources do not hold. */
  hasStrangeOwner: boolean;
  /** The time that it is said to hold for, if the draft names one. */
  time: Time | null;
  /** That time is the sentence's own, and not only a heading's or a neighbour's. */
  isDated: boolean;
  /** It is one of a list that is paired with another "respectively", and its place in that list is not known. */
  isUnplaced: boolean;
  pair: Pair | null;
  settings: Settings;
}

/** A figure in a source that the draft's figure may be about. */
export interface Candidate {
  /** The statement or the cell, which is the same for every figure that is put to it. */
  at: FigureClaim | CellValue;
  amount: Amount;
  /** As the source gives it. */
  display: string;
  place: Place;
  agreement: Agreement;
  /** How well the words fit, with no regard to the value. */
  score: number;
  /** It is about the same thing surely enough to support the claim. */
  supports: boolean;
  /** It is about the same thing surely enough to contradict the claim. */
  firm: boolean;
  period: "same" | "other" | "unknown";
  /** Both times are stated, and not merely inherited. */
  isDated: boolean;
  /** The source's words for its time. */
  when: string | null;
  /** For a draft that speaks of today: the last day of its period. */
  lastDay: number | null;
  /** The source has it moving the other way. */
  isReversed: boolean;
  /** The draft and the source differ in a word that changes what the figure is: "loss" and "profit". */
  opposed: [ours: string, theirs: string] | null;
  /** Null for prose. */
  cell: CellPlace | null;
}

/** Where a candidate stands in its table. */
export interface CellPlace {
  row: RowReading;
  /** How surely the figure belongs to a name of that row. */
  ownership: number;
  /** The draft's words that say its column. Null if the column names no measure, as with a year. */
  saidBy: SubjectWord[] | null;
}

/** The source gives it for another time than the draft does. */
export function isMisdated({ period, isDated }: Candidate): boolean {
  return period === "other" && isDated;
}
