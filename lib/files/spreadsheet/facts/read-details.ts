import type { FactEntry } from "@/lib/engine";
import { cellAt, type Row } from "../sheet";
import { placeOf, quoted, type Interview } from "./interview";
import type { Columns, Role } from "./layout";
import { isGoalFigure } from "./list-entries";
import { splitList } from "./read-value";

export type Details = Omit<FactEntry, "value" | "as_of" | "history"> & { section?: "static" | "dynamic" };

const YES = /^(?:y|yes|true|1|x|✓|✔|internal(?: only)?|confidential|private|secret|goal|target|exact)$/i;
const NO = /^(?:n|no|false|0|-|public|external)$/i;

/** What a row says about its fact, besides the value. An empty cell says nothing. */
export function readDetails(row: Row, columns: Columns, interview: Interview): Details {
  const textOf = (role: Role): string => cellAt(row, columns[role] ?? -1).text;
  const details: Details = {};
  for (const flag of ["target", "internal", "exact"] as const) {
    const text = textOf(flag);
    if (!text || (flag === "target" && isGoalFigure(text))) continue;
    if (YES.test(text) || NO.test(text)) details[flag] = YES.test(text);
    else interview.problem(placeOf(row, columns[flag]), `${quoted(text)} should be yes or no.`);
  }
  const maxAge = textOf("maxAge");
  if (/^\d{1,5}(?:[.,]0+)?(?: days?)?$/i.test(maxAge)) details.max_age_days = Number.parseInt(maxAge);
  else if (maxAge) interview.problem(placeOf(row, columns.maxAge), `${quoted(maxAge)} should be a number of days.`);

  const kind = textOf("section").toLowerCase();
  if (kind === "static" || kind === "dynamic") details.section = kind;
  if (/^(?:goal|target|forecast|budget|plan)$/.test(kind)) details.target = true;
  if (/^(?:internal|confidential|private)\b/.test(kind)) details.internal = true;
  if (textOf("label") && columns.label !== columns.name) details.label = textOf("label");
  if (textOf("aliases")) details.aliases = splitList(textOf("aliases"));
  if (textOf("source")) details.source = textOf("source");
  return details;
}
