import { z } from "zod";
import { formatJudgement, type Judgement } from "@/lib/judge";
import { defineVerb } from "../core";
import { draftId, readDraft } from "../drafts/draft";
import { judgeReport } from "./judge-report";

export interface JudgedDraft {
  id: string;
  title: string;
  /** Null while the draft has no text. */
  result: { judgement: Judgement; yaml: string } | null;
}

export const judgeDraft = defineVerb({
  permission: "judge.run",
  input: z.object({ id: draftId, selfcheck: z.boolean().default(false) }),
  async run(ctx, { id, selfcheck }): Promise<JudgedDraft> {
    const { title, text, audience } = await readDraft(ctx.db, id);
    if (!/\S/.test(text)) return { id, title, result: null };
    const judgement = await judgeReport(ctx, { text, name: title, audience, selfcheck });
    return { id, title, result: { judgement, yaml: formatJudgement(judgement, "yaml") } };
  },
});
