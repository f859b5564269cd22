import type { CheckOptions } from "@/lib/engine";
import { usableFacts } from "./known-facts";

// Not "US", the country.
const FIRST_PERSON = /\b(?:[Ww]e|[Oo]urs?|us|[Tt]he company)\b/;
const NAME_KEYS = /^(?:company|brand|legal|organi[sz]ation)(?:_name)?$/i;

/** Tells whether a text speaks of the company, in the first person or by name. A model's own word on this is not enough. */
export function companyDetector(options: CheckOptions): (text: string) => boolean {
  const names = usableFacts(options)
    .filter(({ key }) => NAME_KEYS.test(key))
    .flatMap(({ display }) => wordsOf(display ?? "").find((word) => word !== "the") ?? []);
  return (text) => FIRST_PERSON.test(text) || wordsOf(text).some((word) => names.includes(word));
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
