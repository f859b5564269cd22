import type { KnownName } from "../facts/name-index";
import type { Sentence } from "../text/document";
import type { Span } from "../text/token";
import type { Figure } from "../values/amount";
import type { Time } from "../values/time";
import type { Sense } from "../vocabulary/cues";
import type { Relation } from "../vocabulary/names";
import type { Rate } from "../vocabulary/units";
import type { Term } from "../words/terms";
import type { Subject } from "./subject";

interface Located extends Span {
  sentence: Sentence;
}

/**
 * What a figure says of its subject: its value, a change in it, a distance to or share of its target, or the time
 * since or until a date.
 */
export type Role = "level" | "change" | "gap" | "share" | "age" | "countdown";

/** `goal` is said to be a target; `future` only lies ahead. */
export type Stance = "actual" | "goal" | "future" | "denied";

export interface Direction {
  sense: Sense;
  /** The token that says so, or the figure's own sign. */
  at: number;
}

export interface Timing {
  /** The time that the figure is said to hold for. */
  time: Time | null;
  /** The time is only a heading's or a neighbour's, and may not apply. */
  loose: boolean;
  /** What `earlier` times count back from. */
  anchor: Time | null;
  /** What a change is measured against. */
  baseline: Time | null;
  /** It is plainly an earlier value, with no time given: "up from 940". */
  past: boolean;
  /** Its verb is in the present tense. */
  present: boolean;
  /** Every time in its own clause that names a period: a total may be of several. */
  others: Time[];
}

export interface FigureClaim extends Located {
  kind: "figure";
  figure: Figure;
  subject: Subject;
  /** Another figure comes before it in its sentence. */
  followsFigure: boolean;
  role: Role;
  /** A change that may as well be a plain count: "3 new clinics". */
  addition: boolean;
  stance: Stance;
  /** It is called a goal or target, whatever the stance: "we hit our $6M goal". */
  namesGoal: boolean;
  direction: Direction | null;
  /** For a level with a direction: whether the movement starts or ends at it, and the figure at the other end. */
  movement: { end: "from" | "to"; other: Figure | null } | null;
  timing: Timing;
  rates: Rate[];
  /** The rate of the figure before it, when this one has no subject of its own. */
  restates: Rate | null;
  /** It is no claim, unless it is plainly about a fact: "3 lessons", "a 20-minute call". */
  excused: boolean;
  /** The outside source named for it. */
  citation: string | null;
  /** The sentence speaks of the company itself. */
  own: boolean;
  /** The competitor, customer or other company that the figure is said of. */
  owner: Term | null;
}

export interface DateClaim extends Located {
  kind: "date";
  time: Time;
  subject: Subject;
  /** The few words that touch it. */
  adjacent: Term[];
  /** The company is said to have done something ever since. */
  since: boolean;
  /** What it has done ever since is its whole trade, as a boilerplate paragraph puts it. */
  sinceStart: boolean;
  /** It only says when a figure held. */
  frames: boolean;
  excused: boolean;
  /** It dates something that the company does: a launch, an opening. */
  eventful: boolean;
  cited: boolean;
}

export interface NameClaim extends Located {
  kind: "name";
  isPerson: boolean;
  /** What the ground truth holds under that name. */
  known: KnownName[];
  /** A known name that it misspells, or that holds its title. */
  meant: KnownName | null;
  relation: Relation | "staff" | null;
  title: (Span & { text: string }) | null;
}

export interface QuoteClaim extends Located {
  kind: "quote";
  /** The unbroken runs of words, in order. An omission lies between two runs. */
  runs: string[][];
  speaker: (Span & { text: string; known: KnownName | null }) | null;
}

export interface TermClaim extends Located {
  kind: "term";
  banned: KnownName;
}

export interface PlaceholderClaim extends Located {
  kind: "placeholder";
}

export type Claim = FigureClaim | DateClaim | NameClaim | QuoteClaim | TermClaim | PlaceholderClaim;
