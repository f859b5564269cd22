import { InputError, LimitError } from "../input-error";

export const MAX_DRAFT_BYTES = 1024 * 1024;

/** Refuses a draft that cannot be checked whole. */
export function assertCheckable(text: string): void {
  // A UTF-16 unit takes one to three bytes in UTF-8, so most drafts need no encoding to be measured.
  const mayBeOver = text.length * 3 > MAX_DRAFT_BYTES;
  if (text.length > MAX_DRAFT_BYTES || (mayBeOver && new TextEncoder().encode(text).length > MAX_DRAFT_BYTES)) {
    throw new LimitError("The draft is over the limit of 1 MB. Check it in parts.");
  }
  if (text.includes("\0")) throw new InputError("The draft is binary data, not text.");
  if (!/\S/.test(text)) throw new InputError("The draft is empty: there is nothing to check.");
}
