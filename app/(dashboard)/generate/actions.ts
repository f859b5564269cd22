"use server";

import { catchFailure, runAction, type ActionResult } from "@/lib/auth/request";
import type { Progress } from "@/lib/generate";
import type { Context } from "@/lib/services/core";
import { stopWriting } from "@/lib/services/generate/live-writing";
import { rewriteToFix, type Rewrite } from "@/lib/services/generate/rewrite-to-fix";
import { writeFromBrief, type Written } from "@/lib/services/generate/write-from-brief";

export interface Run<Data> {
  /** The draft that is being written, by which the run can be stopped. */
  id: string;
  events: ReadableStream<Progress | { step: "done"; result: ActionResult<Data> }>;
}

type InputOf<Verb extends (context: Context, input: never) => unknown> = Omit<Parameters<Verb>[1], "onProgress">;

export async function generate(input: Omit<InputOf<typeof writeFromBrief>, "id">): Promise<ActionResult<Run<Written>>> {
  const id = crypto.randomUUID();
  return runAction(async (context) => ({
    id,
    events: streamed((onProgress) => writeFromBrief(context, { ...input, id, onProgress })),
  }));
}

export async function rewrite(input: InputOf<typeof rewriteToFix>): Promise<ActionResult<Run<Rewrite>>> {
  return runAction(async (context) => ({
    id: input.id,
    events: streamed((onProgress) => rewriteToFix(context, { ...input, onProgress })),
  }));
}

export async function stop(id: string): Promise<ActionResult> {
  return runAction((context) => stopWriting(context, { id }));
}

/** The action answers at once with a stream, which leaves the page free to autosave and to stop the writing. */
function streamed<Data>(write: (onProgress: (progress: Progress) => void) => Promise<Data>): Run<Data>["events"] {
  let listening = true;
  return new ReadableStream({
    async start(controller) {
      const result = await catchFailure(async () => ({
        ok: true,
        data: await write((progress) => listening && controller.enqueue(progress)),
      }));
      if (!listening) return;
      controller.enqueue({ step: "done", result });
      controller.close();
    },
    cancel() {
      listening = false;
    },
  });
}
