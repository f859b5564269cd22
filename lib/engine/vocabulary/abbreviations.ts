import { wordSet } from "./word-table";

/** A full stop after one of these ends no sentence. */
export const ABBREVIATIONS =
  wordSet(`mr mrs ms dr prof st sr jr vs approx est ca no nos fig ext dept gov sen rep mt ft avg incl excl
  jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thurs fri rs pp vol v al sec cir supp`);

/** A full stop after one of these ends a sentence only before a capital. */
export const NAME_ENDINGS = wordSet("inc ltd co corp llc plc etc");
