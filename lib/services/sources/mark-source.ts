import { eq } from "drizzle-orm";
import { z } from "zod";
import { sources } from "@/db/schema/sources";
import { defineVerb } from "../core";
import { withImpact } from "../impact/with-impact";
import { getSource, subjectOf } from "./source";

/** An internal source supports no claim in an external draft. */
export const markSource = defineVerb({
  permission: "sources.write",
  input: z.object({ id: z.string(), internal: z.boolean() }),
  run: (ctx, { id, internal }) =>
    withImpact(ctx, async (tx) => {
      const source = await getSource(tx.db, id);
      if (source.internal === internal) return;
      await tx.db.update(sources).set({ internal }).where(eq(sources.id, id));
      await tx.audit({
        action: "source.marked",
        subject: subjectOf(source),
        summary: `Marked the source “${source.name}” as ${internal ? "internal" : "open to external drafts"}`,
        detail: { Internal: { from: source.internal, to: internal } },
      });
      await tx.recheck("everything");
    }),
});
