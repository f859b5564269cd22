import { hasWord } from "../../text/token";
import type { Figure } from "../../values/amount";
import { FIRST_PERSON } from "../../vocabulary/grammar";
import type { Reading } from "../reading";
import type { Stretch } from "../stretch";

/** One reason why a figure may be no claim. */
export type Excuse = (reading: Reading, figure: Figure, stretch: Stretch) => boolean;

export function mentionsCompany({ tokens, names }: Reading): boolean {
  return names.length > 0 || hasWord(tokens, FIRST_PERSON);
}
