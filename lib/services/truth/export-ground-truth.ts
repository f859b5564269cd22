import { z } from "zod";
import { exportTruth } from "@/lib/engine";
import { defineVerb, requirePermission } from "../core";
import { loadTruth } from "./load-truth";
import { withoutInternal } from "./without-internal";

/** The ground-truth file. Internal values are in it only when an admin asks for them. */
export const exportGroundTruth = defineVerb({
  permission: "facts.read",
  input: z.object({ internal: z.boolean().default(false) }),
  async run(context, { internal }) {
    if (internal) requirePermission(context, "facts.export");
    const { file } = await loadTruth(context);
    return exportTruth(internal ? file : withoutInternal(file));
  },
});
