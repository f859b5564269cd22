import { ABBREVIATIONS, NAME_ENDINGS } from "../vocabulary/abbreviations";
import { wordSet } from "../vocabulary/word-table";
import { blocksOf, type Block, type BlockKind } from "./blocks";
import { BULLET, isJoined, lowerAt, type Span, type Token } from "./token";
import { tokenize } from "./tokenize";

/** A sentence or a table cell, with the places around it that may supply its subject and period. */
export interface Sentence extends Span {
  tokens: Token[];
  paragraph: Paragraph;
  previous: Sentence | null;
  next: Sentence | null;
  heading: Sentence | null;
  /** The sentence that introduces its list or table. */
  lead: Sentence | null;
  /** For a table cell: the cells that name its row, and the one that names its column. */
  row: readonly Sentence[];
  column: Sentence | null;
  /** For a table cell: the first cell of the header, which may give the unit of them all. */
  corner: Sentence | null;
}

export interface Paragraph {
  kind: BlockKind;
  tokens: Token[];
  sentences: Sentence[];
}

export interface Document {
  text: string;
  paragraphs: Paragraph[];
  sentences: Sentence[];
  /** Footnotes by their mark, without brackets. */
  footnotes: Map<string, Paragraph>;
  /** The lines of fenced code, which are in no paragraph. */
  code: Block[];
}

const CLOSERS = wordSet(`" ' ) ] . ! ?`);
const PAUSES = wordSet(`, ; ${BULLET}`);
/** Longer sentences are cut, so that work that looks across a sentence stays linear in the draft. */
const LONGEST_SENTENCE = 160;
const MOST_ROW_LABELS = 3;
const NO_CELLS: readonly Sentence[] = [];

function endsSentence(tokens: readonly Token[], at: number, next: number): boolean {
  const following = tokens[next];
  if (!following) return true;
  if (!following.spaced) return false;
  if (following.kind === "word" && !following.capital && (next > at + 1 || tokens[at].lower !== ".")) return false;
  if (tokens[at].lower !== "." || !isJoined(tokens, at)) return true;
  const word = tokens[at - 1];
  if (word.kind !== "word") return true;
  if (word.lower === "no") return following.kind !== "number";
  if (ABBREVIATIONS.has(word.lower)) return isJoined(tokens, at - 1) && tokens[at - 2].kind === "number";
  if (NAME_ENDINGS.has(word.lower)) return following.capital;
  const endsClockTime = word.lower === "m" && following.capital;
  return !isInitial(tokens, at - 1, following) || endsClockTime;
}

/** The "J" of "J. Abara" or the "S" of "U.S.", but not the "A" of "Series A." */
function isInitial(tokens: readonly Token[], at: number, following: Token): boolean {
  const { text, spaced, capital } = tokens[at];
  if (text.length > 1) return false;
  if (lowerAt(tokens, at - 1) === ".") return true;
  return spaced && (capital ? lowerAt(tokens, at - 1) !== "series" : following.kind !== "word");
}

/** The index after a stop and the quotation marks, brackets and footnote marks that cling to it. */
function pastClosers(tokens: readonly Token[], stop: number): number {
  const closes = ({ lower, kind }: Token): boolean => CLOSERS.has(lower) || kind === "footnote";
  let next = stop + 1;
  while (next < stop + 6 && isJoined(tokens, next) && closes(tokens[next])) next++;
  return next;
}

function isOverlong(length: number, lower: string): boolean {
  return length >= LONGEST_SENTENCE || (length > LONGEST_SENTENCE - 40 && PAUSES.has(lower));
}

function splitSentences(tokens: Token[]): Token[][] {
  const parts: Token[][] = [];
  let from = 0;
  for (let i = 0; i < tokens.length; i++) {
    const { kind, lower } = tokens[i];
    let to = 0;
    if (kind === "mark" && (lower === "." || lower === "!" || lower === "?")) {
      const next = pastClosers(tokens, i);
      if (endsSentence(tokens, i, next)) to = next;
    }
    if (!to && isOverlong(i + 1 - from, lower)) to = i + 1;
    if (to) {
      parts.push(tokens.slice(from, to));
      [from, i] = [to, to - 1];
    }
  }
  if (from < tokens.length) parts.push(from ? tokens.slice(from) : tokens);
  return parts;
}

/** A cell such as "$4.2M" or "+3%", as against one that names its row. */
function isValueCell({ tokens }: Sentence): boolean {
  return tokens.some((token) => token.kind === "number") && tokens.filter((token) => token.kind === "word").length < 2;
}

class DocumentBuilder {
  readonly document: Document;
  private heading: Sentence | null = null;
  private lead: Sentence | null = null;
  private columns: (Sentence | null)[] = [];

  constructor(text: string) {
    this.document = { text, paragraphs: [], sentences: [], footnotes: new Map(), code: [] };
  }

  add(block: Block, before: Block | undefined): void {
    const last = this.document.sentences.at(-1) ?? null;
    const listed = block.kind === "item" || block.kind === "row";
    if (last && before?.kind !== "row" && last.tokens.findLast((token) => token.lower !== BULLET)?.lower === ":")
      this.lead = last;
    else if (listed && before?.kind !== block.kind && (block.apart || !this.lead)) this.lead = last;
    else if (!listed && (block.apart || block.kind === "heading")) this.lead = null;

    if (block.cells) return this.addRow(block.cells, block.header === true, before?.kind === "row" && !block.apart);
    const paragraph = this.addParagraph(block.kind, block);
    if (block.kind === "heading") this.heading = paragraph?.sentences.at(-1) ?? null;
    if (block.mark && paragraph) this.document.footnotes.set(block.mark.replace("^", ""), paragraph);
  }

  private addRow(spans: Span[], header: boolean, continues: boolean): void {
    const cells = spans.map((span) => this.addParagraph("row", span)?.sentences ?? []);
    if (header || !continues) this.columns = header ? cells.map((cell) => cell[0] ?? null) : [];
    if (header) return;
    let labels = NO_CELLS;
    cells.forEach((cell, i) => {
      for (const sentence of cell)
        Object.assign(sentence, { row: labels, column: this.columns[i] ?? null, corner: this.columns[0] ?? null });
      if (cell[0] && labels.length < MOST_ROW_LABELS && (i === 0 || !isValueCell(cell[0])))
        labels = labels.concat(cell[0]);
    });
  }

  private addParagraph(kind: BlockKind, { start, end }: Span): Paragraph | null {
    const { text, paragraphs, sentences } = this.document;
    // An array that has grown keeps spare room, which for a short line is more than it holds. A copy has none.
    const paragraph: Paragraph = { kind, tokens: tokenize(text, start, end).slice(), sentences: [] };
    if (!paragraph.tokens.length) return null;
    paragraph.sentences = splitSentences(paragraph.tokens).map((tokens) => {
      const previous = sentences.at(-1) ?? null;
      const sentence: Sentence = {
        tokens,
        start: tokens[0].start,
        end: tokens.at(-1)!.end,
        paragraph,
        previous,
        next: null,
        heading: kind === "heading" ? null : this.heading,
        lead: this.lead,
        row: NO_CELLS,
        column: null,
        corner: null,
      };
      if (previous) previous.next = sentence;
      sentences.push(sentence);
      return sentence;
    });
    paragraphs.push(paragraph);
    return paragraph;
  }
}

/** Reads Markdown or plain text into paragraphs, sentences and table cells. */
export function readDocument(text: string): Document {
  const builder = new DocumentBuilder(text);
  let before: Block | undefined;
  for (const block of blocksOf(text)) {
    if (block.kind === "code") builder.document.code.push(block);
    else {
      builder.add(block, before);
      before = block;
    }
  }
  return builder.document;
}

function inlineCode({ sentences }: Document): Block[] {
  const blocks: Block[] = [];
  for (const { tokens } of sentences)
    for (const { kind, text, start, end } of tokens)
      if (kind === "opaque" && text[0] === "`")
        blocks.push({ kind: "prose", start: start + 1, end: end - 1, apart: true });
  return blocks;
}

/** A document's code, read as if it were prose. A fenced line is a paragraph of the kind `code`. */
export function readCode(document: Document): Document {
  const builder = new DocumentBuilder(document.text);
  for (const block of [...document.code, ...inlineCode(document)]) builder.add(block, undefined);
  return builder.document;
}
