import { z } from "zod";
import { defineVerb } from "../core";
import { draftId } from "./draft";
import { viewDraft } from "./draft-view";

export const getDraft = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId }),
  run: (ctx, { id }) => viewDraft(ctx, id),
});
