import type { Edit } from "../report/apply-fixes";
import type { Report } from "../report/report";
import { readDocument } from "../text/document";
import { BULLET } from "../text/token";
import { marksBySentence } from "./inline-labels";
import { moreCautious, type Label } from "./label";

/** The draft with each sentence's most cautious label before it, in place of any that it came with. */
export function labelledText(text: string, { extractions }: Pick<Report, "extractions">): string {
  const document = readDocument(text);
  const marks = marksBySentence(document);
  const edits: Edit[] = [];
  let next = 0;
  for (const sentence of document.sentences) {
    let label: Label | null = null;
    for (; next < extractions.length && extractions[next].start < sentence.end; next++)
      label = moreCautious(label ?? "FACT", extractions[next].label);
    for (const { start, end } of marks.get(sentence) ?? []) {
      const leads = end <= sentence.start;
      edits.push({
        start: start - Number(!leads && text[start - 1] === " "),
        end: end + Number(leads && text[end] === " "),
        text: "",
      });
    }
    const { start } = sentence.tokens.find(({ lower }) => lower !== BULLET) ?? sentence;
    if (label) edits.push({ start, end: start, text: `[${label}] ` });
  }
  let [labelled, copied] = ["", 0];
  for (const edit of edits.sort((a, b) => a.start - b.start || a.end - b.end)) {
    labelled += text.slice(copied, Math.max(copied, edit.start)) + edit.text;
    copied = Math.max(copied, edit.end);
  }
  return labelled + text.slice(copied);
}
