import type { Passage } from "./passage";
import { splitJson } from "./split-json";
import { splitMarkdown } from "./split-markdown";

export function splitPassages(text: string): Iterable<Passage> {
  return isJson(text) ? splitJson(text) : splitMarkdown(text);
}

function isJson(text: string): boolean {
  try {
    return /^\s*[{[]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}
