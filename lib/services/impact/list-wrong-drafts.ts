import { eq } from "drizzle-orm";
import { drafts } from "@/db/schema/drafts";
import { wrongDrafts } from "@/db/schema/impact";
import type { Extraction } from "@/lib/engine";
import { defineVerb, listInput, matchesSearch, type Page, readPage } from "../core";

export interface WrongDraft {
  id: string;
  title: string;
  authorName: string;
  stage: "approved" | "published";
  since: string;
  /** The failures that are new since it was approved or published. */
  failures: Extraction[];
}

/** Approved and published drafts that a change to the ground truth has made wrong. */
export const listWrongDrafts = defineVerb({
  permission: "drafts.read",
  input: listInput({ sorts: ["since", "title"] }),
  run: ({ db }, query): Promise<Page<WrongDraft>> => {
    const { id, title, authorName } = drafts;
    const { stage, since, failures } = wrongDrafts;
    return readPage(db, query, {
      select: () =>
        db
          .select({ id, title, authorName, stage, since, failures })
          .from(wrongDrafts)
          .innerJoin(drafts, eq(id, wrongDrafts.draftId))
          .where(matchesSearch(query.q, title, authorName)),
      orders: { since: [since, id, stage], title: [title, id, stage] },
    });
  },
});
