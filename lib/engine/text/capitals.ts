import type { Token } from "./token";

/** It has no small letter: "CEO", "B2B". */
export function isInCapitals({ text }: Token): boolean {
  return text === text.toUpperCase();
}
