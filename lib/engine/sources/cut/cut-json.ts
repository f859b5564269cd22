import { WEEKDAYS } from "../../vocabulary/non-claims";
import { cutGrid } from "./cut-grid";
import { cutTable, type Cells } from "./cut-table";
import { jsonTree, type Branch } from "./json-tree";
import { LENGTH_MARK, type Passage } from "./passage";

/** The column that holds the key which a record is filed under. */
const KEY_COLUMN = "name";
const LONGEST_CAPTION = 300;
const CLOSED = /^(?:closed|false|)$/i;
const DESCRIBING_KEY =
  /(?:^|[^a-z])(?:name|title|city|region|country|site|store|branch|division|department|segment|category|team|company|period|quarter|year|units?|scale|currency|note)$/i;

/** The names of a table's columns and rows, where they are listed apart from its data. */
type Axes = { header?: Branch; index?: Branch };
type Entry = { key: string; value: Branch };

const isBranch = (value: Branch | string): value is Branch => typeof value !== "string";
const isFlat = ({ values }: Branch): boolean => !values.some(isBranch);
const joined = (...parts: string[]): string => parts.join(" ").trim().slice(-LONGEST_CAPTION);

/** Branches of one shape are the rows of one table, or its columns. */
function shapeOf({ isList, keys, values }: Branch): string {
  if (isList) return !values.some(isBranch) ? `[${values.length}` : "";
  return `{${keys.slice(0, 3).join()}`;
}

/** A column as data frames are saved: a list of values, or an object keyed by row number. */
function isColumn(branch: Branch): boolean {
  return isFlat(branch) && branch.values.length > 1 && branch.keys.every((key) => /^\d{1,3}$|^\d{5,}$/.test(key));
}

function rowsOfColumns(columns: readonly Entry[]): Cells[] {
  const names = columns.map(({ key }) => key);
  const rows = new Map<string | number, Cells & { cells: string[]; lines: number[] }>();
  columns.forEach(({ value: { keys, values, lines } }, column) =>
    values.forEach((value, i) => {
      const id = keys[i] ?? i;
      if (!rows.has(id))
        rows.set(id, { line: lines[i], cells: names.map(() => ""), columns: names, lines: [], section: "" });
      rows.get(id)!.cells[column] = value as string;
      rows.get(id)!.lines[column] = lines[i];
    }),
  );
  return [...rows.values()];
}

class JsonCutter {
  readonly passages: Passage[] = [];

  private add(passages: Iterable<Passage>): void {
    for (const passage of passages) this.passages.push(passage);
  }

  /** Records that stand side by side, each under its key if it has one. */
  records(entries: readonly Entry[], caption: string, lone: boolean = false): void {
    let shared: readonly string[] = [];
    const rows = entries.map(({ key, value }): Cells => {
      const row = new RecordReader(value, key);
      for (const nested of row.tables) nested(this, joined(caption, row.description));
      const { cells, columns, lines } = row;
      if (columns.length !== shared.length || columns.some((column, i) => column !== shared[i])) shared = columns;
      const isOneLine = lines.every((line) => line === value.line);
      return { line: value.line, cells, columns: shared, lines: isOneLine ? undefined : lines, section: "" };
    });
    this.add(cutTable(rows, caption, lone));
  }

  columns(entries: readonly Entry[], caption: string): void {
    this.add(cutTable(rowsOfColumns(entries), caption));
  }

  /** A list of records, or of lists that are rows. */
  list({ values }: Branch, caption: string, { header, index }: Axes = {}): void {
    const branches = values.filter(isBranch);
    const objects = branches.filter(({ isList }) => !isList).map((value) => ({ key: "", value }));
    if (objects.length) this.records(objects, caption);
    const lists = branches.filter(({ isList }) => isList);
    for (const inner of lists) if (!isFlat(inner)) this.list(inner, caption);
    const rows = lists.filter(isFlat);
    const grid = header && header.values.length === rows[0]?.values.length ? [header, ...rows] : rows;
    const names = grid !== rows && index?.values.length === rows.length ? [KEY_COLUMN, ...index.values] : null;
    const lines = grid.map(({ line, values }, i) => ({
      line,
      cells: (names ? [names[i], ...values] : values) as string[],
    }));
    this.add(cutGrid(lines, caption));
  }
}

/** Flattens an object into the cells of one row, and sets aside the tables inside it. */
class RecordReader {
  readonly cells: string[] = [];
  readonly columns: string[] = [];
  readonly lines: number[] = [];
  readonly tables: ((cutter: JsonCutter, caption: string) => void)[] = [];
  /** What the tables inside it are about. */
  description = "";

  constructor(record: Branch, key: string) {
    if (key) this.addCell(KEY_COLUMN, key, record.line);
    this.read(record, "");
  }

  private addCell(column: string, cell: string, line: number): void {
    this.cells.push(cell.trim());
    this.columns.push(column);
    this.lines.push(line);
    if (cell.length <= 60 && DESCRIBING_KEY.test(column)) this.description = joined(this.description, cell);
  }

  private read({ keys, values, lines }: Branch, path: string): void {
    const [shapes, shapesByKeys] = [new Map<string, Entry[]>(), new Map<string, string>()];
    values.forEach((value, i) => {
      const key = keys[i];
      if (!isBranch(value)) return this.addCell(joined(path, key), value, lines[i]);
      // The same keys in another order are the same shape.
      const sorted = value.keys.toSorted().join();
      const shape = (sorted && shapesByKeys.get(sorted)) || shapeOf(value) || key;
      shapesByKeys.set(sorted, shape);
      if (!shapes.get(shape)?.push({ key, value })) shapes.set(shape, [{ key, value }]);
    });
    const listUnder = (name: RegExp): Branch | undefined =>
      values.find((value, i): value is Branch => name.test(keys[i]) && isBranch(value) && isFlat(value));
    const axes = { header: listUnder(/^(columns|headers?|fields)$/i), index: listUnder(/^index$/i) };
    for (const entries of shapes.values()) {
      const [{ value: first }] = entries;
      const areColumns =
        entries.every(({ value }) => isColumn(value)) &&
        entries.some(({ value }) => /^-?\d/.test(value.values[0] as string));
      if (entries.length > 1 && areColumns)
        this.tables.push((cutter, caption) => cutter.columns(entries, joined(caption, path)));
      else if (entries.length > 1 && !first.isList)
        this.tables.push((cutter, caption) => cutter.records(entries, joined(caption, path)));
      else for (const { key, value } of entries) this.readBranch(value, joined(path, key), axes);
    }
  }

  private readBranch(branch: Branch, path: string, axes: Axes): void {
    if (branch.keys.length && branch.keys.every((key) => WEEKDAYS.has(key.toLowerCase()))) {
      const open = branch.values.filter((value) => isBranch(value) || !CLOSED.test(value));
      this.addCell(`${path} (days a week)`, `${open.length} days`, branch.line);
    }
    if (!branch.isList) return this.read(branch, path);
    this.addCell(`${path} ${LENGTH_MARK}`, String(branch.values.length), branch.line);
    branch.values.forEach((value, i) => isBranch(value) || this.addCell(path, value, branch.lines[i]));
    if (!isFlat(branch)) this.tables.push((cutter, caption) => cutter.list(branch, joined(caption, path), axes));
  }
}

/** Null for text that is not JSON. */
export function cutJson(text: string): Passage[] | null {
  const tree = jsonTree(text);
  if (!tree) return null;
  const cutter = new JsonCutter();
  const root = tree.values.length === 1 ? (tree.values[0] as Branch) : tree;
  if (root.isList && !isFlat(root)) cutter.list(root, "");
  else cutter.records([{ key: "", value: root.isList ? { ...tree, isList: false, keys: [""] } : root }], "", true);
  return cutter.passages;
}
