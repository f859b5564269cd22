import type { Amount } from "../values/amount";
import type { Period } from "../values/calendar";
import type { Rate } from "../vocabulary/units";
import type { Term } from "../words/terms";

/** An entry of the ground truth. */
export interface Fact {
  key: string;
  /** In plain words. */
  name: string;
  internal: boolean;
  exact: boolean;
  maxAgeDays: number | null;
  /** It changes with time, so a value of today says nothing of years ago. */
  dynamic: boolean;
}

/** One value of a fact. */
export interface Point {
  fact: Fact;
  amount: Amount | null;
  date: Period | null;
  /** As a draft would write it. */
  display: string;
  /** The period that it measures, or the day on which it was taken. */
  period: Period | null;
  asOf: number | null;
  /** Its period has not ended: "year to date". */
  toDate: boolean;
  /** A later value has replaced it. */
  superseded: boolean;
  /** A bare number, whose kind was guessed from the key. */
  bare: boolean;
  /** It is the length of a list. */
  listed: boolean;
  rate: Rate | null;
}

/** Something that a claim can be about: one fact, or several that measure one thing in different periods. */
export interface Metric {
  /** Orders metrics, so that the order of the file changes nothing. */
  id: string;
  fact: Fact;
  /** The ways of naming it: its key, its label and each alias. */
  phrasings: Term[][];
  terms: Term[];
  /** What its key counts or measures: "clients" in `employer_clients`. */
  noun: Term | null;
  /** Oldest first. Empty for a fact with no value yet. */
  points: Point[];
  targets: Point[];
  antiFacts: Point[];
  /** It stands for a target, and only a goal or a distance to it can be about it. */
  isGoal: boolean;
  /** It is itself a bound: a cap, a minimum. */
  isLimit: boolean;
  /** It is itself a change: growth, a saving. */
  isChange: boolean;
}

/** The day by which a point is ordered. An undated value is older than any dated one. */
export function dayOf({ period, asOf }: Point): number {
  return asOf ?? period?.last ?? -Infinity;
}
