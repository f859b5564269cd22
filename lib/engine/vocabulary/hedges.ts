import { PhraseTable, wordSet } from "./word-table";

/** `over` and `under` are bounds; `just over` and `nearly` are bounds that are also close. */
export type Hedge = "about" | "nearly" | "just over" | "over" | "under";

export const HEDGES_BEFORE = PhraseTable.of<Hedge>({
  about: `about, around, roughly, approximately, approx, approx ., ~, circa, c ., ca ., some, close to, an estimated, near,
    in the region of, on the order of, in the neighborhood of, somewhere around, something like, give or take, ±, more or less, right around`,
  nearly: `nearly, almost, just under, just shy of, just short of, just below, a little under, a touch under, a shade under, a hair under,
    slightly under, slightly below, slightly less than, a little less than, a bit under, not quite, approaching, closing in on, nearing,
    pushing, practically, virtually, the best part of, coming up on, a whisker under, closing on`,
  "just over":
    "just over, just above, a little over, a bit over, a touch over, a shade over, slightly over, slightly more than, a little more than, slightly above, just north of, just past",
  over: `over, more than, at least, above, north of, upwards of, upward of, in excess of, exceeding, exceeds, exceed, exceeded, >, ≥, > =,
    no fewer than, no less than, not less than, greater than, better than, higher than, well over, well above, beyond, past, passed, passes, passing, crosses, crossing, broke through, sailed past, surpassed, surpassing, surpasses, topped, tops, topping, crossed, a minimum of`,
  under: `under, less than, fewer than, up to, below, at most, no more than, not more than, <, ≤, < =, within, well under, lower than, as much as,
    as many as, as high as, a maximum of, south of, inside, sub, sub -`,
});

export const HEDGES_AFTER = PhraseTable.of({
  about: "or so, - ish, ish, - odd, or thereabouts, give or take",
  over: "or more, and more, and counting, - plus, or higher, or above, or better, and up, and over",
  under: "or less, or fewer, or lower, or under, or below",
});

/** After one of these, "up to" gives the new level and is no bound. */
export const MOVES_UP_TO = wordSet(
  "went go goes going gone moved climbed crept edged ticked we're now bringing brings brought add adds added adding scaled bumped rose jumped shot back is",
);

/** After one of these, "over" belongs to the verb and is no bound. */
export const TAKES_OVER = wordSet(`turn turns turned turning hand hands handed handing watch watches watched watching
  preside presides presided presiding pore pores pored poring`);

/** Hedges that an article may follow: "passed the 1,000 mark". */
export const PASSES_A_MARK = wordSet("passed crossed topped past surpassed");
