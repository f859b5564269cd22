import type { Document, Sentence } from "@/lib/engine/text/document";
import type { Span } from "@/lib/engine/text/token";

export const FILE_NAME =
  /(?<![\w./\\-])[\w./\\%-]{1,200}\.(?:md|markdown|txt|log|html?|[ct]sv|xlsx?|jsonl?|ya?ml|docx?|pptx?|pdf|vtt|srt|png|jpe?g)\b/gi;
const WEB_ADDRESS = /(?:https?:\/\/|www\.)[^\s<>)\]"”]*[^\s<>)\]"”.,;:]/g;
const NOTE_MARK = /\[\^?([\w-]{1,20})\](?!\()|([¹²³⁴⁵⁶⁷⁸⁹†‡])/g;
const CREDIT_LINE = /^[\s(*_[]*(?:sources?:|see\b|per\b|from:)|^\s*[([][^()]*[)\]]\.?$/i;
const CREDIT =
  /\b(?:according to|per|see|sources?:|from|in|based on|cited in|reported by)\s+(?:the |our )?([^,.;:()]{4,80})/gi;

export interface Citation {
  cites: string;
  /** `file` is among the sources; `missing` is named as a file and is not; `link` leads outside them. */
  leadsTo: "file" | "missing" | "link";
}

function plain(words: string): string {
  return ` ${words
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join(" ")} `;
}

/** Reads what the sentences of one report cite, and says whether it is among the files. */
export class Citations {
  private readonly files: { name: string; path: string; base: string; title: string }[];
  private readonly known = new Map<Sentence, Citation | null>();

  constructor(
    private readonly document: Document,
    files: readonly string[],
  ) {
    this.files = files.map((name) => {
      const path = `/${name.replaceAll("\\", "/").toLowerCase()}`;
      const base = path.slice(path.lastIndexOf("/") + 1);
      return { name, path, base, title: plain(base.replace(/\.\w+$/, "")) };
    });
  }

  of(sentence: Sentence): Citation | null {
    if (!this.known.has(sentence)) this.known.set(sentence, this.read(this.creditsOf(sentence)));
    return this.known.get(sentence) ?? null;
  }

  /** A file's name, or a footnote that only gives a source, holds no claim. */
  isPartOfOne(span: Span, sentence: Sentence): boolean {
    const written = this.textOf(sentence);
    if ((sentence.paragraph.kind === "footnote" || /^\W*sources?:/i.test(written)) && this.of(sentence)) return true;
    return [...written.matchAll(FILE_NAME)].some(
      ({ 0: name, index }) => span.start >= sentence.start + index && span.end <= sentence.start + index + name.length,
    );
  }

  private textOf({ start, end }: Span): string {
    return this.document.text.slice(start, end);
  }

  /** The sentence, its footnotes, a credit just after it, and what introduces its list or table. */
  private creditsOf(sentence: Sentence): string {
    const { next, lead, paragraph } = sentence;
    const row: Sentence[] = [];
    for (let cell = next; paragraph.kind === "row" && cell?.row[0] && cell.row[0] === sentence.row[0]; cell = cell.next)
      row.push(cell);
    const credit = next && CREDIT_LINE.test(this.textOf(next)) ? next : null;
    const introduction = lead && this.textOf(lead).endsWith(":") ? lead : null;
    const own = [sentence, ...row, credit, introduction].map((part) => (part ? this.textOf(part) : "")).join("\n");
    const notes = Array.from(own.matchAll(NOTE_MARK), (mark) => this.document.footnotes.get(mark[1] ?? mark[2]));
    return [own, ...notes.flatMap((note) => note?.sentences.map((part) => `Source: ${this.textOf(part)}`) ?? [])].join(
      "\n",
    );
  }

  private read(credits: string): Citation | null {
    const local = credits.replace(WEB_ADDRESS, " ").replaceAll("%20", " ");
    const named = Array.from(local.matchAll(FILE_NAME), ([name]) => name);
    const paths = named.map(
      (name) =>
        `/${name
          .replaceAll("\\", "/")
          .replace(/^(?:\.{0,2}\/)+/, "")
          .toLowerCase()}`,
    );
    const credited = Array.from(local.matchAll(CREDIT), ([, words]) => plain(words));
    const file = this.files.find(
      ({ path, base, title }) =>
        paths.some((cited) => path.endsWith(cited) || cited.endsWith(path)) ||
        (named.length > 0 && base.includes(" ") && local.toLowerCase().includes(base)) ||
        // "According to the Q3 board notes" cites q3-board-notes.md. One word would cite too easily.
        (named.length === 0 && title.trim().includes(" ") && credited.some((words) => words.startsWith(title))),
    );
    if (file) return { cites: file.name, leadsTo: "file" };
    if (named.length > 0) return { cites: named[0], leadsTo: "missing" };
    const address = credits.match(WEB_ADDRESS)?.[0];
    return address ? { cites: address, leadsTo: "link" } : null;
  }
}
