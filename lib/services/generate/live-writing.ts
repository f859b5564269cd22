import { z } from "zod";
import type { Progress } from "@/lib/generate";
import { ConflictError, defineVerb, type Context } from "../core";
import { draftId } from "../drafts/draft";

/** How a caller in this process follows the writing. */
export const progressInput = z.custom<(progress: Progress) => void>((value) => typeof value === "function").optional();

// Each page's actions are bundled apart, and must see the same runs.
const shared = globalThis as { hallucinationGuardWriting?: Map<string, AbortController> };
const running = (shared.hallucinationGuardWriting ??= new Map());

function keyOf({ actor }: Context, id: string): string {
  return `${actor.id} ${id}`;
}

/** Runs a person's writing of one draft. Only `stopWriting` ends it early, so a closed tab loses no text. */
export async function stoppable<Result>(
  context: Context,
  id: string,
  write: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const key = keyOf(context, id);
  if (running.has(key)) throw new ConflictError("The model is still writing this draft. Wait for it, or stop it.");
  const controller = new AbortController();
  running.set(key, controller);
  try {
    return await write(controller.signal);
  } finally {
    running.delete(key);
  }
}

export const stopWriting = defineVerb({
  permission: "drafts.generate",
  input: z.object({ id: draftId }),
  run: async (context, { id }): Promise<void> => running.get(keyOf(context, id))?.abort(),
});
