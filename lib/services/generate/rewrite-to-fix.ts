import type { Report } from "@/lib/engine";
import { briefOf, rewriteDraft } from "@/lib/generate";
import { defineVerb, transact } from "../core";
import { checkToday, loadCheckOptions } from "../drafts/checker";
import { draftRef, readDraftToChange, subjectOf } from "../drafts/draft";
import { modelSettings } from "../model/model-settings";
import { markGenerated } from "../model/readings";
import { withModel } from "../model/with-model";
import { attemptDetail, attemptOutcome } from "./attempt-log";
import { progressInput, stoppable } from "./live-writing";

export interface Rewrite {
  original: string;
  text: string;
  report: Report;
}

/** Offers a corrected text. The draft is not touched: its author accepts the rewrite in the editor, or does not. */
export const rewriteToFix = defineVerb({
  permission: "drafts.generate",
  input: draftRef.extend({ onProgress: progressInput }),
  async run(context, { onProgress, ...ref }): Promise<Rewrite> {
    const draft = await readDraftToChange(context, ref);
    const { report } = await checkToday(context, draft);
    const optionsFor = await loadCheckOptions(context);
    const { writing } = await modelSettings.read(context.db);
    const attempt = await stoppable(context, draft.id, (signal) =>
      withModel(context, (model) =>
        rewriteDraft(
          { text: draft.text, report },
          { model, checkFor: (text) => optionsFor(text, draft.audience), onProgress, signal },
        ),
      ),
    );

    await transact(context, async (tx) => {
      if (attempt.report && attempt.text !== draft.text) {
        await markGenerated(tx.db, attempt.text, { brief: briefOf(draft.text, report), regenerationCount: 1 });
      }
      await tx.audit({
        action: "draft.rewritten",
        subject: subjectOf(draft),
        summary: `Asked for a rewrite of “${draft.title}”: ${attemptOutcome(attempt)}`,
        detail: attemptDetail(attempt, writing),
      });
    });
    if (attempt.error) throw attempt.error;
    return { original: draft.text, text: attempt.text, report: attempt.report };
  },
});
