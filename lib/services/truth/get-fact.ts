import { z } from "zod";
import { defineVerb, NotFoundError } from "../core";
import { viewOf, type FactView } from "./fact-view";
import { loadTruth } from "./load-truth";
import { slotOf, type FactContent, type Item } from "./store/item";

/** Null for a fact that has been deleted: its versions can still be listed. */
export const getFact = defineVerb({
  permission: "facts.read",
  input: z.object({ key: z.string() }),
  async run(context, { key }): Promise<FactView | null> {
    const truth = await loadTruth(context);
    const item = truth.items.get(slotOf({ kind: "fact", key }));
    if (!item) throw new NotFoundError("That fact is not in the ground truth.");
    return item.content && viewOf(context, truth, item as Item<FactContent>);
  },
});
