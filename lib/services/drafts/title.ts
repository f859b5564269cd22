import { z } from "zod";

const LONGEST_TITLE = 200;
const LONGEST_DERIVED = 80;

export const titleInput = z
  .string()
  .transform((title) => title.replace(/[\s\0]+/g, " ").trim())
  .pipe(z.string().max(LONGEST_TITLE, `A title can be up to ${LONGEST_TITLE} characters long.`));

/** The first line that has words in it, without its Markdown. */
export function titleOf(text: string): string {
  const line = text
    .slice(0, 2000)
    .split(/[\r\n]/)
    .find((candidate) => /[\p{L}\p{N}]/u.test(candidate));
  const plain = (line ?? "")
    .replace(/^\s*(?:#+|[->*+]|subject:)\s+/i, "")
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/[*`|]|__/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const characters = [...plain];
  if (characters.length <= LONGEST_DERIVED) return plain || "Untitled draft";
  return `${characters.slice(0, LONGEST_DERIVED).join("").replace(/ \S*$/, "")}…`;
}
