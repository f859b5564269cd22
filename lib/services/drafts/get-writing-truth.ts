import { z } from "zod";
import type { TruthFile } from "@/lib/engine";
import { defineVerb, today } from "../core";
import { loadTruth } from "../truth/load-truth";

export interface WritingTruth {
  /** Differs whenever the file or the day does. */
  revision: string;
  file: TruthFile;
  asOf: string;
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
    const revision = `${truth.revision} ${asOf}`;
    return revision === known ? null : { revision, file: truth.file, asOf };
  },
});
