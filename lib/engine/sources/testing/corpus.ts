import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Span } from "../../text/token";

// Invented documents, each under a line "=== name", with model-written and model-labelled texts about it on lines that
// open with ">>>". In a text, {$5M|=five million dollars|!$6M|~a loss} offers edits: "=" keeps the meaning, "!" is a
// wrong figure or name, and "~" may pass or fail. Each edit alone makes a case, and so does the text without any.
const FOLDER = path.join(import.meta.dirname, "corpus");

export interface LabelledText {
  text: string;
  wrong: Span[];
  either: Span[];
  /** Where it differs from the first of its line. Null for that one. */
  edit: Span | null;
}

export interface LabelledSource {
  id: string;
  text: string;
  cases: LabelledText[];
}

function caseOf(parts: readonly string[][], edited: number | null, choice: number): LabelledText {
  const labelled: LabelledText = { text: "", wrong: [], either: [], edit: null };
  parts.forEach((choices, at) => {
    const part = choices[at === edited ? choice : 0];
    const mark = at % 2 ? /^[=!~]?/.exec(part)![0] : "";
    const span = { start: labelled.text.length, end: labelled.text.length + part.length - mark.length };
    labelled.text += part.slice(mark.length);
    if (mark === "!") labelled.wrong.push(span);
    if (mark === "~") labelled.either.push(span);
    if (at === edited) labelled.edit = span;
  });
  return labelled;
}

function casesOf(line: string): LabelledText[] {
  const parts = line.split(/\{([^{}]*)\}/).map((part, at) => (at % 2 ? part.split("|") : [part]));
  const edits = parts.flatMap((choices, at) => choices.slice(1).map((_, i) => caseOf(parts, at, i + 1)));
  return [caseOf(parts, null, 0), ...edits];
}

function sourcesIn(file: string): LabelledSource[] {
  const blocks = readFileSync(path.join(FOLDER, file), "utf8").split(/^=== /m).slice(1);
  return blocks.map((block) => {
    const [name, ...lines] = block.trim().split("\n");
    const isCase = (line: string): boolean => line.startsWith(">>>");
    return {
      id: `${path.basename(file, ".txt")}/${name}`,
      text: lines.filter((line) => !isCase(line)).join("\n"),
      cases: lines.filter(isCase).flatMap((line) => casesOf(line.slice(3).trim())),
    };
  });
}

export const sourceCorpus: LabelledSource[] = readdirSync(FOLDER).sort().flatMap(sourcesIn);
