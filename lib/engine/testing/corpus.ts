import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { indexTruth, parseTruth, type Audience, type TruthFile, type TruthIndex } from "..";
import type { Span } from "../text/token";

// One file per invented company: its ground truth on the first line, then its drafts. In a draft, ⟦$5M¦contradicts⟧
// marks a wrong span with its reason, and ⟦…¦either⟧ one that may pass or fail. The outside figures that drafts cite
// are invented too.
const FOLDER = path.join(import.meta.dirname, "corpus");

interface Mark extends Span {
  quote: string;
  kind: string;
}

export interface LabelledDraft {
  id: string;
  company: string;
  file: TruthFile;
  options: { truth: TruthIndex; audience: Audience; asOf: string };
  text: string;
  wrong: Mark[];
  either: Mark[];
}

function unmark(marked: string): Pick<LabelledDraft, "text" | "wrong" | "either"> {
  const marks: Mark[] = [];
  let removed = 0;
  const text = marked.replace(/⟦([^¦]*)¦(\w+)⟧/g, (whole: string, quote: string, kind: string, at: number) => {
    marks.push({ start: at - removed, end: at - removed + quote.length, quote, kind });
    removed += whole.length - quote.length;
    return quote;
  });
  return {
    text,
    wrong: marks.filter(({ kind }) => kind !== "either"),
    either: marks.filter(({ kind }) => kind === "either"),
  };
}

export const corpus: LabelledDraft[] = readdirSync(FOLDER)
  .sort()
  .flatMap((name) => {
    const [head, ...drafts] = readFileSync(path.join(FOLDER, name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const file = parseTruth(head.truth);
    const truth = indexTruth(file);
    const company = path.basename(name, ".jsonl");
    return drafts.map(({ id, audience, text }) => ({
      id: `${company}/${id}`,
      company,
      file,
      options: { truth, audience, asOf: head.as_of },
      ...unmark(text),
    }));
  });
