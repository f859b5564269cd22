import { cellAt, type Row, type Sheet } from "../sheet";
import { splitFigure, splitHeading } from "./figures";
import { readMoment } from "./moments";

const HEADINGS = {
  name: [
    "key",
    "fact key",
    "metric key",
    "fact",
    "metric",
    "kpi",
    "measure",
    "indicator",
    "metric name",
    "fact name",
    "name",
    "item",
    "line item",
    "field",
  ],
  value: [
    "value",
    "current value",
    "metric value",
    "actual",
    "actuals",
    "amount",
    "figure",
    "current",
    "latest",
    "result",
    "number",
  ],
  when: [
    "as of",
    "asof",
    "as of date",
    "as at",
    "date",
    "snapshot date",
    "day",
    "timestamp",
    "month end",
    "period end",
    "week ending",
    "week",
    "updated",
    "last updated",
  ],
  period: ["period", "month", "quarter", "fiscal quarter", "fiscal year"],
  year: ["year"],
  unit: ["unit", "units", "currency"],
  label: ["label", "display name"],
  aliases: ["aliases", "alias", "other names", "also called", "synonyms"],
  section: ["section", "kind", "type"],
  source: ["source"],
  internal: ["internal", "internal only", "confidential", "private", "secret", "visibility"],
  target: ["target", "goal", "is target", "is goal"],
  exact: ["exact"],
  maxAge: ["max age days", "max age", "stale after days", "stale after"],
  remark: ["note", "notes", "comment", "comments", "description"],
};

export type Role = keyof typeof HEADINGS;
export type Columns = Partial<Record<Role, number>>;

export interface Layout {
  /** A row for each value; a row for each fact, with dates across; or a row for each date, with facts across. */
  shape: "long" | "dates-across" | "dates-down";
  /** Null for a bare list of names and values. */
  header: Row | null;
  columns: Columns;
  above: Row[];
  body: Row[];
}

const ROWS_SEARCHED = 30;

/** Finds the header, under any title, and how the table is laid out. */
export function findLayout({ rows }: Sheet): Layout | null {
  const candidates = rows.slice(0, ROWS_SEARCHED).map((header, at) => ({
    header,
    columns: columnsOf(header),
    above: rows.slice(0, at),
    body: rows.slice(at + 1),
  }));
  // Named columns are the surest sign, so a title such as "Updated, 30/11/2026" cannot win over them.
  for (const recognise of [asLong, asDatesDown, asDatesAcross]) {
    for (const candidate of candidates) {
      const layout = recognise(candidate);
      if (layout) return layout;
    }
  }
  return asBareList(rows);
}

type Candidate = Omit<Layout, "shape"> & { header: Row };

function asLong(candidate: Candidate): Layout | null {
  const { columns, body } = candidate;
  if (columns.value === undefined) return null;
  // Under a heading of its own, the names are the first column of words.
  const taken = new Set(Object.values(columns));
  const words =
    body[0]?.cells.findIndex(
      ({ text }, column) => text && !taken.has(column) && !isMoment(text) && !splitFigure(text),
    ) ?? -1;
  const isPlainlyValues = /^value$/i.test(cellAt(candidate.header, columns.value).text);
  const name = columns.name ?? columns.label ?? (isPlainlyValues ? words : -1);
  return name < 0 ? null : { ...candidate, shape: "long", columns: { ...columns, name } };
}

function asDatesDown(candidate: Candidate): Layout | null {
  const { header, body, columns } = candidate;
  const headings = header.cells.filter(({ text }) => text);
  const namesFacts = !headings.some(({ text }) => isMoment(text) || isNumber(text) || /^value$/i.test(text));
  const holdsFigures = body.some(({ cells }) => cells.some(({ text }) => splitFigure(text)));
  if (columns.name !== undefined || !namesFacts || (body.length > 0 && !holdsFigures)) return null;
  const dated = [columns.when, columns.period, columns.year].filter((column) => column !== undefined);
  if (dated.length > 0) {
    const { when, period, year, remark } = columns;
    return headings.length > dated.length
      ? { ...candidate, shape: "dates-down", columns: { when, period, year, remark } }
      : null;
  }
  const [first] = body;
  if (!first) return null;
  const when = firstFilled(first);
  const fits = isMoment(cellAt(first, when).text) && header.cells.some(({ text }, column) => text && column > when);
  return fits ? { ...candidate, shape: "dates-down", columns: { when, remark: columns.remark } } : null;
}

function asDatesAcross(candidate: Candidate): Layout | null {
  const { header, body, columns } = candidate;
  const dates = header.cells.flatMap(({ text }, column) => (isMoment(text) ? [column] : []));
  const name = columns.name ?? Math.min(...body.slice(0, ROWS_SEARCHED).map(firstFilled));
  if (dates.length === 0 || name >= dates[0] || header.cells.some(({ text }) => isNumber(text) && !isMoment(text)))
    return null;
  // "Founded, 2021" is a fact, not a header with one date.
  const isHeader = dates.length > 1 || columns.name !== undefined || !cellAt(header, name).text;
  return isHeader ? { ...candidate, shape: "dates-across", columns: { ...columns, name } } : null;
}

/** No header: a name, a value and perhaps a date on every row, with a figure in the first to show it is no header. */
function asBareList(rows: Row[]): Layout | null {
  const start = rows.findIndex(({ cells }) => cells.filter(({ text }) => text).length > 1);
  if (start < 0) return null;
  const body = rows.slice(start);
  const name = firstFilled(body[0]);
  const [first, second, third = "", ...more] = body[0].cells.slice(name).map(({ text }) => text);
  const dateFirst = third !== "" && isMoment(second) && !isMoment(third);
  const [value, when] = dateFirst ? [name + 2, name + 1] : [name + 1, name + 2];
  const fits =
    !splitFigure(first) &&
    splitFigure(cellAt(body[0], value).text) &&
    !more.some(Boolean) &&
    (!third || isMoment(cellAt(body[0], when).text));
  return fits
    ? { shape: "long", header: null, columns: { name, value, when }, above: rows.slice(0, start), body }
    : null;
}

/** Where two headings could play one role, the one that comes first in its list does. */
function columnsOf({ cells }: Row): Columns {
  const headings = cells.map(({ text }) =>
    splitHeading(text)
      .name.replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, " ")
      .trim(),
  );
  return Object.fromEntries(
    Object.entries(HEADINGS).flatMap(([role, names]) => {
      const found = names.find((name) => headings.includes(name));
      return found ? [[role, headings.indexOf(found)]] : [];
    }),
  );
}

function firstFilled({ cells }: Row): number {
  return cells.findIndex(({ text }) => text);
}

function isMoment(text: string): boolean {
  return readMoment(text, "day-first") !== null;
}

function isNumber(text: string): boolean {
  const figure = splitFigure(text);
  return figure !== null && /^[%KMB]?$/i.test(figure.unit);
}
