import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { ApprovedQuote } from "@/lib/engine";
import { defineVerb } from "../core";
import { quoteInput, versionInput } from "./inputs";
import { itemsOf, type Truth } from "./load-truth";
import { contentAt, reasonInput, saveChanges } from "./save-changes";
import type { Change } from "./store/item";

/** A quote that is already approved keeps its key, so adding it again changes nothing. */
export function quoteChange(truth: Truth, { speaker, text }: ApprovedQuote): Change {
  const known = itemsOf(truth, "quote").find(({ content }) => content.speaker === speaker && content.text === text);
  return { kind: "quote", key: known?.key ?? randomUUID(), content: { kind: "quote", speaker, text } };
}

export const createQuote = defineVerb({
  permission: "facts.write",
  input: quoteInput.extend({ reason: reasonInput }),
  run: (context, { reason, ...quote }) => saveChanges(context, { reason }, (truth) => [quoteChange(truth, quote)]),
});

export const editQuote = defineVerb({
  permission: "facts.write",
  input: quoteInput.extend({ key: z.string(), version: versionInput, reason: reasonInput }),
  run: (context, { key, version, reason, ...quote }) =>
    saveChanges(context, { reason }, (truth) => {
      contentAt(truth, { kind: "quote", key }, version);
      return [{ kind: "quote", key, content: { kind: "quote", ...quote } }];
    }),
});
