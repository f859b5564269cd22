import { checkDraft, type CheckOptions, type Report } from "@/lib/engine";
import { assertCheckable } from "@/lib/engine/text/draft-limits";

/** About 5,000 words. A shorter draft holds up other requests for too short a time to notice. */
const LONGEST_IN_PLACE = 32_000;

export interface Elsewhere {
  check(text: string, options: CheckOptions): Promise<Report>;
}

// The dashboard is bundled apart from `serve`, which starts the thread.
const shared = globalThis as { hallucinationGuardChecker?: Elsewhere };

export function checkLongDraftsIn(thread: Elsewhere): void {
  shared.hallucinationGuardChecker = thread;
}

/** `checkDraft` for a server, which has other requests to answer meanwhile. */
export async function checkApart(text: string, options: CheckOptions): Promise<Report> {
  const thread = shared.hallucinationGuardChecker;
  if (!thread || text.length <= LONGEST_IN_PLACE) return checkDraft(text, options);
  // An error loses its class between threads, so bad input is refused on this side.
  assertCheckable(text);
  return thread.check(text, options);
}
