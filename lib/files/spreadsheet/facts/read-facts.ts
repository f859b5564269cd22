import { InputError, type FactValue, type Snapshot } from "@/lib/engine";
import { readDay } from "@/lib/engine/facts/parse-truth";
import { assertWithin, type SizeLimit } from "../../read-bytes";
import { readSheets } from "../read-sheets";
import type { Sheet } from "../sheet";
import { settleDateOrder, settleDecimalMark, settleTitleScale } from "./conventions";
import { splitFigure } from "./figures";
import { Interview, quoted, type Answers, type Question } from "./interview";
import { findLayout, type Layout } from "./layout";
import { listEntries, type Entry } from "./list-entries";
import { readMoment, readSerialDay, type Moment } from "./moments";
import { readDetails, type Details } from "./read-details";
import { readValue, type KnownForm, type Reading } from "./read-value";

export type { Answers, KnownForm, Question };

const SPREADSHEET_LIMIT: SizeLimit = { bytes: 10 * 1024 * 1024, said: "10 MB for a spreadsheet of facts" };

/** All that a spreadsheet says of one fact. */
export interface SheetFact {
  key: string;
  /** As the sheet has it. */
  name: string;
  /** A value with no date. */
  value?: FactValue;
  snapshots: Snapshot[];
  details: Details;
}

interface SheetFacts {
  /** Null while a question has no answer. */
  facts: SheetFact[] | null;
  questions: Question[];
  notes: string[];
}

export interface SheetRequest {
  answers: Answers;
  /** Which fact a name stands for, new or known. */
  identify: (name: string) => { key: string; form?: KnownForm };
}

/** The facts in a CSV file or a workbook. It throws an InputError that names each row at fault and its cause. */
export async function readSheetFacts(
  bytes: Uint8Array,
  name: string,
  { answers, identify }: SheetRequest,
): Promise<SheetFacts> {
  assertWithin(SPREADSHEET_LIMIT, bytes.length, name);
  const interview = new Interview(name, answers);
  const { sheet, layout } = chooseSheet(await readSheets(bytes, name), name, interview);
  if (interview.isWaiting) return { facts: null, questions: interview.questions, notes: [] };

  const entries = listEntries(layout, interview);
  const facts = gather(entries, layout, identify, {
    order: settleDateOrder(entries, interview),
    mark: settleDecimalMark(entries, sheet, interview),
    titleScale: settleTitleScale(
      [...layout.above, ...(layout.shape === "dates-across" && layout.header ? [layout.header] : [])],
      interview,
    ),
    interview,
  });
  if (interview.isWaiting) return { facts: null, questions: interview.questions, notes: [] };
  interview.assertNoProblems();
  if (facts.length === 0) throw new InputError(`${name}: there are no values under the header.`);
  return { facts, questions: interview.questions, notes: interview.notes };
}

function chooseSheet(sheets: Sheet[], name: string, interview: Interview): { sheet: Sheet; layout: Layout } {
  if (sheets.length === 0) throw new InputError(`${name}: the file is empty.`);
  const tables = sheets.flatMap((sheet) => {
    const layout = findLayout(sheet);
    if (!layout) interview.note(`The sheet ${quoted(sheet.name)} was left out: it has no table of facts.`);
    return layout ? [{ sheet, layout }] : [];
  });
  if (tables.length === 0) {
    const [{ number, cells }] = sheets[0].rows;
    const opening = quoted(
      cells
        .map(({ text }) => text)
        .filter(Boolean)
        .join(", "),
    );
    throw new InputError(
      `${name}, row ${number}: no header was found in ${opening} or below it. Name the columns “Fact” and “Value” (and “Date”), or put dates across the top or down the side.`,
    );
  }
  if (tables.length === 1) return tables[0];
  const options = tables.map(({ sheet }) => ({ value: sheet.name, label: sheet.name }));
  const chosen = interview.ask("sheet", "Which sheet should be imported?", options);
  return tables[options.findIndex(({ value }) => value === chosen)];
}

function gather(
  entries: Entry[],
  { columns }: Layout,
  identify: SheetRequest["identify"],
  reading: Reading,
): SheetFact[] {
  const { interview } = reading;
  const facts = new Map<string, SheetFact>();
  const seen = new Map<string, { place: string; value: string }>();
  const firstOf = new Map<string, { place: string; target: boolean }>();
  const series = seriesOfFigures(entries);
  for (const entry of entries) {
    const { key, form } = identify(entry.name);
    const moment = momentOf(entry, reading);
    const value = readValue(entry, form ?? (series.has(entry.name) ? "number" : undefined), reading);
    if (value === undefined || !moment) continue;

    const details = readDetails(entry.row, columns, interview);
    const first = firstOf.get(key) ?? { place: entry.place, target: details.target ?? false };
    firstOf.set(key, first);
    if (!entry.goal && first.target !== (details.target ?? false)) {
      interview.problem(
        entry.place,
        `${quoted(entry.name)} is a goal in only one of this row and ${first.place}. Give the goal its own name.`,
      );
    }
    const slot = JSON.stringify([key, moment]);
    const earlier = seen.get(slot);
    if (earlier && earlier.value !== JSON.stringify(value)) {
      interview.problem(
        entry.place,
        `${quoted(entry.name)} already has another value${entry.when ? " for this date" : ""}, in ${earlier.place}.`,
      );
    }
    seen.set(slot, earlier ?? { place: entry.place, value: JSON.stringify(value) });

    const fact = facts.get(key) ?? { key, name: entry.name, snapshots: [], details: {} };
    facts.set(key, fact);
    // One row that says "internal" is enough to keep a fact in.
    const internal = fact.details.internal || details.internal;
    Object.assign(fact.details, entry.goal ? { target: true } : details, internal && { internal });
    if (!entry.when) fact.value = value;
    else if (!earlier) fact.snapshots.push({ ...moment, value });
  }
  return [...facts.values()];
}

/** The names that have dated figures, among which a word is a slip. */
function seriesOfFigures(entries: Entry[]): Set<string> {
  const isFigure = ({ when, cell }: Entry): boolean =>
    when !== null && splitFigure(cell.text) !== null && !readDay(cell.text, "day-first");
  return new Set(entries.filter(isFigure).map(({ name }) => name));
}

/** Empty for a value with no date, and null for a date that cannot be read. */
function momentOf({ when }: Entry, { order, interview }: Reading): Moment | null {
  if (!when) return {};
  const moment = readMoment(when.text, order) ?? readSerialDay(when.text);
  if (!moment)
    interview.problem(when.place, `${quoted(when.text)} is not a date or a period. Write it as 2026-11-30 or Q3 2026.`);
  return moment;
}
