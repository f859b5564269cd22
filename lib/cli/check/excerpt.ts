import { printable } from "../terminal";

const MOST_BEFORE = 45;
const MOST_WIDTH = 110;

const WIDE = /\p{Emoji_Presentation}|[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uff01-\uff60]/u;
const INVISIBLE = /[\p{Mn}\p{Cf}]/u;

/** The span's line, cut to a readable width, and the marks that go under the span. */
export function excerptOf(text: string, start: number, end: number): { source: string; marks: string } {
  const lead = /[^\r\n]*$/.exec(text.slice(Math.max(0, start - MOST_BEFORE - 1), start))?.[0] ?? "";
  const before = lead.length > MOST_BEFORE ? `…${lead.replace(/^\S{0,15}\s|^[\udc00-\udfff]/, "")}` : lead;
  const room = MOST_WIDTH - before.length;
  const rest = /^[^\r\n]*/.exec(text.slice(start, start + room + 1))?.[0] ?? "";
  const after = rest.length > room ? `${rest.slice(0, room).replace(/[\ud800-\udbff]$/, "")}…` : rest;
  const underlined = widthOf(after.slice(0, end - start));
  return {
    source: printable(before + after),
    marks: " ".repeat(widthOf(before)) + "^".repeat(Math.max(1, underlined)),
  };
}

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += INVISIBLE.test(character) ? 0 : WIDE.test(character) ? 2 : 1;
  return width;
}
