import { z } from "zod";
import { generateDraft, PIECE_KINDS, type Outcome } from "@/lib/generate";
import { ConflictError, defineVerb, transact } from "../core";
import { checkToday, loadCheckOptions } from "../drafts/checker";
import { audienceInput, findDraft, subjectOf } from "../drafts/draft";
import { enqueue } from "../drafts/queue";
import { recordVersion } from "../drafts/record-version";
import { settleStatus } from "../drafts/status";
import { insertDraft } from "../drafts/store-text";
import { modelSettings } from "../model/model-settings";
import { markGenerated } from "../model/readings";
import { withModel } from "../model/with-model";
import { logAttempts } from "./attempt-log";
import { progressInput, stoppable } from "./live-writing";

export interface Written {
  outcome: Outcome;
  /** Null when no attempt was finished, so that no draft was made. */
  draftId: string | null;
  queued: boolean;
  regenerated: boolean;
  /** What went wrong with the model, if anything did. */
  problem: string | null;
}

/** Generate: makes a new draft, so that it can never overwrite one. A blocked one joins the review queue. */
export const writeFromBrief = defineVerb({
  permission: "drafts.generate",
  input: z.object({
    /** Chosen by the caller, who needs it to stop the writing. */
    id: z.uuid(),
    brief: z.string(),
    kind: z.enum(PIECE_KINDS),
    audience: audienceInput.default("external"),
    onProgress: progressInput,
  }),
  async run(context, { id, brief, kind, audience, onProgress }): Promise<Written> {
    if (await findDraft(context.db, id)) throw new ConflictError("That draft has already been generated.");
    const { writing } = await modelSettings.read(context.db);
    const optionsFor = await loadCheckOptions(context);
    const { outcome, text, report, attempts, error } = await stoppable(context, id, (signal) =>
      withModel(context, (model) =>
        generateDraft({ brief, kind }, { model, checkFor: (text) => optionsFor(text, audience), onProgress, signal }),
      ),
    );

    const problem = error?.message ?? null;
    return transact(context, async (tx) => {
      if (!report) {
        await logAttempts(tx, { type: "generation", id }, attempts, writing);
        return { outcome, draftId: null, queued: false, regenerated: false, problem };
      }

      const draft = await insertDraft(tx, { id, text, audience });
      await logAttempts(tx, subjectOf(draft), attempts, writing);
      await markGenerated(tx.db, text, { brief, regenerationCount: report.regeneration_count });
      // Checked again in here, since a fact may have changed while the model wrote.
      const version = await recordVersion(tx, draft, await checkToday(tx, draft), "generation");

      // After a failure of the model the author can simply try again, so a reviewer is not troubled.
      const queued = outcome === "blocked" && version.blocksPublish && !error;
      if (queued) await enqueue(tx, draft, version);
      await settleStatus(tx, draft.id);
      return { outcome, draftId: draft.id, queued, regenerated: report.regeneration_count > 0, problem };
    });
  },
});
