import { countLineEnds, PASSAGE_LENGTH, type Passage } from "./passage";

const LONGEST_PASSAGE = 4 * PASSAGE_LENGTH;
const LABELS_KEPT = 4;
const LONGEST_LABEL = 80;

interface Container {
  close: "}" | "]";
  /** Where its current member starts. */
  memberStart: number;
  /** Its first short members, such as `"name": "Leeds"`, which say what the later ones are about. */
  labels: string[];
  /** The `"key":` that holds it. */
  key: string;
}

/** Cuts valid JSON after a comma, between records where it can. Each passage is valid JSON with its lead and tail. */
export function* splitJson(text: string): Generator<Passage> {
  const open: Container[] = [];
  const marks = /["{}[\],]/g;
  let passage = { start: 0, line: 1, lead: "" };
  let previous = "";
  for (let found; (found = marks.exec(text)); previous = found[0]) {
    const { 0: mark, index: at } = found;
    const inner = open[open.length - 1];
    if (mark === '"') marks.lastIndex = stringEnd(text, at);
    else if (mark === "{" || mark === "[") {
      const key = inner ? oneLine(text.slice(inner.memberStart, at)) : "";
      open.push({ close: mark === "{" ? "}" : "]", memberStart: at + 1, labels: [], key });
    } else if (mark !== ",") open.pop();
    else {
      const endsRecord = previous === "}" || previous === "]";
      if (!endsRecord) keepLabel(inner, oneLine(text.slice(inner.memberStart, at)));
      inner.memberStart = at + 1;
      if (at - passage.start < Math.max(endsRecord ? PASSAGE_LENGTH : LONGEST_PASSAGE, passage.lead.length)) continue;
      const body = text.slice(passage.start, at + 1);
      yield { line: passage.line, lead: passage.lead, body, tail: open.reduce((tail, { close }) => close + tail, "") };
      passage = { start: at + 1, line: passage.line + countLineEnds(body), lead: open.map(opening).join("") };
    }
  }
  yield { line: passage.line, lead: passage.lead, body: text.slice(passage.start), tail: "" };
}

function stringEnd(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

function oneLine(json: string): string {
  return json.replaceAll("\n", " ").trim();
}

function keepLabel({ close, labels }: Container, member: string): void {
  const names = /"$|\D(?:19|20)\d\d$/.test(member);
  if (close === "}" && names && labels.length < LABELS_KEPT && member.length <= LONGEST_LABEL) labels.push(member);
}

function opening({ key, close, labels }: Container): string {
  return key + (close === "}" ? "{" : "[") + labels.map((label) => `${label},`).join("");
}
