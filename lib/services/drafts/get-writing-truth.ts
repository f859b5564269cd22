import { z } from "zod";
import type { Bands, TruthFile } from "@/lib/engine";
import { defineVerb, today } from "../core";
import { modelSettings } from "../model/model-settings";
import { loadTruth } from "../truth/load-truth";

export interface WritingTruth {
  /** Differs whenever anything below does. */
  revision: string;
  file: TruthFile;
  asOf: string;
  labelling: { modelCutoff: string; bands: Bands };
}

/**
 * What the editor checks against while someone types, or null if it already has that. It holds the internal values,
 * since a leak cannot be underlined without them.
 */
export const getWritingTruth = defineVerb({
  permission: "facts.read",
  input: z.object({ known: z.string().optional() }),
  async run(ctx, { known }): Promise<WritingTruth | null> {
    const truth = await loadTruth(ctx);
    const asOf = today(ctx);
    const { modelCutoff, bands } = await modelSettings.read(ctx.db);
    const labelling = { modelCutoff, bands };
    const revision = `${truth.revision} ${asOf} ${JSON.stringify(labelling)}`;
    return revision === known ? null : { revision, file: truth.file, asOf, labelling };
  },
});
