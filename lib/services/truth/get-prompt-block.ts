import { z } from "zod";
import { promptBlock } from "@/lib/engine";
import { defineVerb, requirePermission, today } from "../core";
import { loadTruth } from "./load-truth";

/** The block that grounds a prompt. Internal values are in it only when an admin asks for them. */
export const getPromptBlock = defineVerb({
  permission: "facts.read",
  input: z.object({ internal: z.boolean().default(false) }),
  async run(context, { internal }): Promise<string> {
    if (internal) requirePermission(context, "facts.export");
    const { index } = await loadTruth(context);
    return promptBlock(index, { audience: internal ? "confidential" : "external", asOf: today(context) });
  },
});
