import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { proposals } from "@/db/schema/truth";
import type { Settings } from "@/lib/engine";
import { defineVerb } from "../core";
import { viewOf } from "./fact-view";
import { visibleProposals } from "./list-proposals";
import { itemsOf, loadTruth } from "./load-truth";
import { isSample } from "./sample";

export interface TruthSummary {
  counts: { static: number; dynamic: number; antiFacts: number; quotes: number; openProposals: number };
  empty: boolean;
  sample: boolean;
  settings: Settings;
  /** The first facts' plain names, to offer as one types. */
  names: string[];
}

const NAMES_OFFERED = 300;

export const getTruthSummary = defineVerb({
  permission: "facts.read",
  input: z.void(),
  async run(context): Promise<TruthSummary> {
    const truth = await loadTruth(context);
    const { file } = truth;
    const sizes = {
      static: Object.keys(file.static).length,
      dynamic: Object.keys(file.dynamic).length,
      antiFacts: Object.keys(file.anti_facts).length,
      quotes: file.quotes.length,
    };
    const openProposals = await context.db.$count(
      proposals,
      and(eq(proposals.status, "open"), visibleProposals(context)),
    );
    const names = itemsOf(truth, "fact")
      .slice(0, NAMES_OFFERED)
      .map((item) => viewOf(context, truth, item).name);
    return {
      counts: { ...sizes, openProposals },
      empty: Object.values(sizes).every((size) => size === 0),
      sample: isSample(file),
      settings: file.settings,
      names: [...new Set(names)].sort(),
    };
  },
});
