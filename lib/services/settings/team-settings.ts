import { z } from "zod";
import { defineSettings } from "../core";

export const teamSettings = defineSettings({
  key: "team",
  name: "team",
  schema: z.object({
    /** For a team of one, who would otherwise have nobody to clear a blocked draft. */
    allowSelfApproval: z.boolean(),
  }),
  defaults: { allowSelfApproval: false },
  labels: { allowSelfApproval: "Approving one's own drafts" },
});
