import { z } from "zod";
import { defineVerb } from "../core";
import { countRechecks } from "./recheck-queue";
import { recheckInBackground } from "./with-impact";

/** How many drafts wait for a re-check. Asking also takes the work up again after a restart. */
export const followRechecks = defineVerb({
  permission: "drafts.read",
  input: z.void(),
  async run(ctx): Promise<number> {
    const waiting = await countRechecks(ctx.db);
    if (waiting > 0) recheckInBackground(ctx);
    return waiting;
  },
});
