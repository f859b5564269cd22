import { z } from "zod";
import { can, defineVerb } from "../core";
import { loadTruth } from "../truth/load-truth";
import { isSample, readSampleDraft } from "../truth/sample";

export interface Welcome {
  hasFacts: boolean;
  mayAddFacts: boolean;
  /** Only with the sample company, whose facts it is about. */
  sampleDraft: string | null;
}

/** What an empty Check page can offer. */
export const getWelcome = defineVerb({
  permission: "facts.read",
  input: z.void(),
  async run(ctx): Promise<Welcome> {
    const { file, versions } = await loadTruth(ctx);
    return {
      hasFacts: versions.size > 0,
      mayAddFacts: can(ctx.actor, "facts.write"),
      sampleDraft: isSample(file) ? await readSampleDraft() : null,
    };
  },
});
