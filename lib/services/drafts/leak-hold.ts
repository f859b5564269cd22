import type { Draft } from "./draft";

/** Calling a leaking draft confidential makes its check pass, so a reviewer has to agree that it is. */
export function isHeldForLeak({ leaked, audience }: Pick<Draft, "leaked" | "audience">): boolean {
  return leaked && audience === "confidential";
}

export const LEAK_HOLD =
  "It held internal information while it was external, so a reviewer must agree that it is confidential.";
