import { z } from "zod";
import { defineVerb } from "../core";
import { draftId } from "../drafts/draft";
import { readAttempts } from "./attempt-log";

/** The one or two attempts behind a generated draft. A draft that a person wrote has none. */
export const listAttempts = defineVerb({
  permission: "drafts.read",
  input: z.object({ id: draftId }),
  run: ({ db }, { id }) => readAttempts(db, id),
});
