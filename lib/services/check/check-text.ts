import { z } from "zod";
import type { Report } from "@/lib/engine";
import { defineVerb, today } from "../core";
import { untilNextChange } from "../core/until-next-change";
import { audienceInput } from "../drafts/draft";
import { modelSettings } from "../model/model-settings";
import { loadSources, loadWholeLibrary } from "../sources/load-sources";
import { loadTruth } from "../truth/load-truth";
import { checkApart } from "./check-apart";

const onFile = untilNextChange(async (db) => {
  const { index: truth } = await loadTruth({ db });
  const { modelCutoff, bands } = await modelSettings.read(db);
  return { truth, modelCutoff, bands, library: await loadWholeLibrary(db, truth.file.settings) };
});

/** Checks a text by the rules alone, and stores nothing. */
export const checkText = defineVerb({
  permission: "drafts.check",
  input: z.object({
    text: z.string().describe("The draft, as plain text or Markdown, up to 1 MB"),
    audience: audienceInput
      .default("external")
      .describe("Who will read it. A confidential draft may hold internal values; an internal one is never blocked"),
  }),
  async run(context, { text, audience }): Promise<Report> {
    const { library, ...kept } = await onFile(context.db);
    const options = { ...kept, audience, asOf: today(context) };
    const sources = library ? library.index : await loadSources(context.db, text, options);
    return checkApart(text, { ...options, sources });
  },
});
