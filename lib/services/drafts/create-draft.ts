import { z } from "zod";
import type { Report } from "@/lib/engine";
import { defineVerb, transact } from "../core";
import { checkToday } from "./checker";
import { audienceInput, type DraftStatus } from "./draft";
import { enqueue } from "./queue";
import { recordVersion } from "./record-version";
import { settleStatus } from "./status";
import { insertDraft } from "./store-text";
import { titleInput } from "./title";

/** Stores and checks a whole draft in one step, for a caller that has no editor. A blocked one joins the queue. */
export const createDraft = defineVerb({
  permission: "drafts.write",
  input: z.object({ text: z.string(), title: titleInput.optional(), audience: audienceInput.default("external") }),
  async run(ctx, input): Promise<{ id: string; status: DraftStatus; report: Report }> {
    const checked = await checkToday(ctx, input);
    return transact(ctx, async (tx) => {
      const draft = await insertDraft(tx, input);
      const version = await recordVersion(tx, draft, checked, "check");
      if (version.blocksPublish) await enqueue(tx, draft, version);
      return { id: draft.id, status: await settleStatus(tx, draft.id), report: checked.report };
    });
  },
});
