import { InputError } from "@/lib/engine";

/** JSON stays as it is, so that a passage's line is the file's. JSON Lines becomes one list, line for line. */
export function readJson(text: string, name: string): string {
  const fault = faultIn(text);
  if (!fault) return text;
  const list = `[${text.trimEnd().replace(/(?<=[}\]])[ \t]*$(?=\n)/gm, ",")}]`;
  if (!faultIn(list)) return list;
  const offset = /end of JSON/.test(fault) ? text.trimEnd().length : Number(/position (\d+)/.exec(fault)?.[1]);
  const place = offset ? `, line ${text.slice(0, offset).split("\n").length}` : "";
  throw new InputError(
    `${name}${place}: this is not valid JSON (${fault.replace(/ in JSON at .*|\s+/g, " ").trim()}).`,
  );
}

function faultIn(text: string): string | null {
  try {
    JSON.parse(text);
    return null;
  } catch (error) {
    return (error as SyntaxError).message;
  }
}
