import { z } from "zod";
import { keyFromName } from "./naming";
import { ITEM_KINDS } from "./store/item";

export const nameInput = z
  .string()
  .trim()
  .max(120, "Keep the name under 120 characters.")
  .refine((name) => keyFromName(name) !== "", "Give it a name, such as “Active customers”.");

export const valueTextInput = z
  .string()
  .trim()
  .min(1, "Give a value.")
  .max(2000, "Keep the value under 2,000 characters.");

export const quoteInput = z.object({
  speaker: z.string().trim().min(1, "Say who said it.").max(120, "Keep the name under 120 characters."),
  text: z.string().trim().min(1, "Give the words of the quote.").max(5000, "Keep the quote under 5,000 characters."),
});

export const itemInput = z.object({ kind: z.enum(ITEM_KINDS), key: z.string() });

/** The version that the editor was looking at. */
export const versionInput = z.int().min(1);
