"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import { streamed, type Streamed } from "@/lib/auth/streamed";
import type { Progress } from "@/lib/generate";
import type { Context } from "@/lib/services/core";
import { stopWriting } from "@/lib/services/generate/live-writing";
import { rewriteToFix, type Rewrite } from "@/lib/services/generate/rewrite-to-fix";
import { writeFromBrief, type Written } from "@/lib/services/generate/write-from-brief";

export interface Run<Data> {
  /** The draft that is being written, by which the run can be stopped. */
  id: string;
  events: Streamed<Progress, Data>;
}

type InputOf<Verb extends (context: Context, input: never) => unknown> = Omit<Parameters<Verb>[1], "onProgress">;

export async function generate(input: Omit<InputOf<typeof writeFromBrief>, "id">): Promise<ActionResult<Run<Written>>> {
  const id = crypto.randomUUID();
  return runAction(async (context) => ({
    id,
    events: streamed((onProgress: (progress: Progress) => void) =>
      writeFromBrief(context, { ...input, id, onProgress }),
    ),
  }));
}

export async function rewrite(input: InputOf<typeof rewriteToFix>): Promise<ActionResult<Run<Rewrite>>> {
  return runAction(async (context) => ({
    id: input.id,
    events: streamed((onProgress: (progress: Progress) => void) => rewriteToFix(context, { ...input, onProgress })),
  }));
}

export async function stop(id: string): Promise<ActionResult> {
  return runAction((context) => stopWriting(context, { id }));
}
