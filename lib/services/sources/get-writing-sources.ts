import { z } from "zod";
import type { SourceText } from "@/lib/engine";
import { defineVerb, today } from "../core";
import { loadTruth } from "../truth/load-truth";
import { editionOf, readWhole } from "./load-sources";
import { retrieve } from "./search/retrieve";

export interface WritingSources {
  /** Set when these are all the sources, and so serve any text. */
  edition: string | null;
  /** Left out when the editor already has this edition. */
  sources?: SourceText[];
}

/** The same sources that the server would check a text against, for the check that runs while someone types. */
export const getWritingSources = defineVerb({
  permission: "sources.read",
  input: z.object({ text: z.string(), known: z.string().nullish() }),
  async run(ctx, { text, known }): Promise<WritingSources> {
    const edition = await editionOf(ctx.db);
    if (edition !== null) return edition === known ? { edition } : { edition, sources: await readWhole(ctx.db) };
    const { index } = await loadTruth(ctx);
    return { edition, sources: await retrieve(ctx.db, text, { truth: index, asOf: today(ctx) }) };
  },
});
