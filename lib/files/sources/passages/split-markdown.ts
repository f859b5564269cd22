import { countLineEnds, PASSAGE_LENGTH, type Passage } from "./passage";

const HEADING = /^(#{1,6})\s/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s|:-]+$/;
const LIST_ITEM = /^\s*(?:[-*+•]|\d{1,2}[.)])\s/;
const SPEAKER = /^[\p{L}\d .,'’()-]{2,60}: /u;
const SENTENCE_END = /[.!?]["”’)]*\s+$/;
const STATES_SCALE = /\b(?:in|of) (?:\S+ )?(?:thousands|millions|billions)\b/i;
const LONGEST_CAPTION = 300;

/** Where a line stands in its document. */
class Surroundings {
  private headings: string[] = [];
  /** "All amounts are in thousands" may hold for tables far below it. */
  private scale = "";
  private caption = "";
  private tableHeader = "";
  private speaker = "";

  leadOf({ text, startsLine }: Piece): string {
    const inTable = startsLine && text.includes("|");
    const level = (startsLine && HEADING.exec(text)?.[1].length) || Infinity;
    const introduced = inTable || (startsLine && LIST_ITEM.test(text));
    const above = new Set([...this.headings.slice(0, level - 1), inTable && this.scale, introduced && this.caption]);
    const own = inTable ? this.tableHeader : startsLine ? "" : this.speaker;
    return [...above].map((block) => (block ? `${block}\n\n` : "")).join("") + own;
  }

  pass({ text, startsLine }: Piece, before: string): void {
    if (!startsLine) return;
    const line = text.trim();
    const level = HEADING.exec(line)?.[1].length;
    this.speaker = SPEAKER.exec(line)?.[0] ?? "";
    if (!line.includes("|")) this.tableHeader = "";
    if (TABLE_RULE.test(line)) this.tableHeader = before + text;
    else if (level) {
      this.headings.length = level - 1;
      this.headings.push(line.slice(0, LONGEST_CAPTION));
      this.caption = "";
    } else if (line && !line.includes("|") && !LIST_ITEM.test(line)) {
      this.caption = line.length <= LONGEST_CAPTION ? line : "";
      if (STATES_SCALE.test(this.caption)) this.scale = line;
    }
  }
}

/** A line with its line end, or a part of a long one. */
interface Piece {
  text: string;
  startsLine: boolean;
}

/** Cuts Markdown or plain text between paragraphs and rows where it can, and else between sentences. */
export function* splitMarkdown(text: string): Generator<Passage> {
  const surroundings = new Surroundings();
  let passage: Passage = { line: 1, lead: "", body: "", tail: "" };
  let before = "";
  for (const piece of piecesOf(text)) {
    if (passage.body.length >= Math.max(lengthToCutAt(before, piece), passage.lead.length)) {
      yield passage;
      const line = passage.line + countLineEnds(passage.body);
      passage = { line, lead: surroundings.leadOf(piece), body: "", tail: "" };
    }
    passage.body += piece.text;
    surroundings.pass(piece, before);
    before = piece.text;
  }
  yield passage;
}

/** The worse a place is for a cut, the longer a passage must be to end there. */
function lengthToCutAt(before: string, { text, startsLine }: Piece): number {
  if (TABLE_RULE.test(text.trim())) return Infinity;
  if (!text.trim()) return 6 * PASSAGE_LENGTH;
  if (startsLine && HEADING.test(text)) return PASSAGE_LENGTH / 2;
  if (!before.trim() || (startsLine && (text.includes("|") || LIST_ITEM.test(text)))) return PASSAGE_LENGTH;
  return (SENTENCE_END.test(before.slice(-8)) ? 2 : 4) * PASSAGE_LENGTH;
}

function* piecesOf(text: string): Generator<Piece> {
  for (const [line] of text.matchAll(/[^\n]*\n|[^\n]+/g)) {
    if (line.length <= 2 * PASSAGE_LENGTH || line.startsWith("|")) {
      yield { text: line, startsLine: true };
      continue;
    }
    // A sentence; failing that, some words; failing that, some characters.
    for (const { 0: part, index } of line.matchAll(/[^]{1,1000}?(?:[.!?]["”’)]* |$)|[^]{1,1000} |[^]{1,1000}/gu)) {
      yield { text: part, startsLine: index === 0 };
    }
  }
}
