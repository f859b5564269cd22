import type { Amount, ReadingRules } from "../../values/amount";
import { readFigure } from "../../values/figure";
import { tidy } from "../../values/numeral";

import { MONEY_WORDS } from "../../vocabulary/measures";
import { CELL_BREAK, type Row, type SourceText, type Table } from "../cut/passage";
import { spaced } from "../find/keys";
import { readLabel, type Label } from "./label";
import { evidenceAt, type Place } from "./place";
import { currencyIn, scaleIn } from "./scale";

export interface Cell {
  column: Label;
  content: Label;
  place: Place;
}

/** A figure in a cell. */
export interface CellValue extends Cell {
  /** As the table means it, and then any other fair reading. */
  amounts: Amount[];

  isNegative: boolean;
  /** It is one part of a longer text, such as the number of a street address. */
  isPart: boolean;
}

export interface RowReading {
  kind: "row";
  source: SourceText;
  table: Table;
  cells: Cell[];
  /** The cells that say what the row is about. A key tells it from the other rows by itself. */
  labels: (Cell & { isKey: boolean })[];
  values: CellValue[];
  /** The period that the whole row is for, perhaps in parts: a year and a quarter. */
  periods: Label[];
  section: Label;
  caption: Label;
}

const PLAIN_VALUE = /^[\s($€£+−–-]*\.?\d[\d,.]*[\s)%]*$/;
const PERIOD_COLUMN =
  /^(?:(?:fiscal|calendar|report(?:ing)?) )?(?:date|day|week|month|quarter|qtr|year|fy|period|as of|time(?:stamp)?)?(?: end\w*)?$/i;
const UNIT_COLUMN = /^(?:units?|scale|currency|notes?)$/i;
const SHARE = /%|\b(?:pct|percent(?:age)?)\b/i;
/** Figures that a table's "in thousands" does not apply to. */
const UNSCALED = /\bper\b|\b(?:eps|price|ratio|rate|margin|days|years|age|rank)\b/i;
const MOST_HEADINGS_KEPT = 5000;

const times = ({ value, max, step, ...rest }: Amount, factor: number): Amount => ({
  ...rest,
  value: tidy(value * factor),
  max: max === undefined ? undefined : tidy(max * factor),
  step: step * factor,
});

/** What a figure means under its headings. `own` are its column's and row's; `shared` are the table's. */
function amountsOf(figure: Amount, own: string[], shared: string[]): Amount[] {
  if (figure.kind === "percent" || figure.unit) return [figure];
  const fraction = figure.kind === "count" && figure.value <= 1 && figure.step < 1;
  const asShare: Amount = { ...times(figure, fraction ? 100 : 1), kind: "percent" };
  if (figure.kind === "count" && own.some((text) => SHARE.test(text)))
    return fraction ? [asShare, { ...figure, kind: "percent" }, figure] : [asShare];
  const isMoney =
    figure.kind === "money" ||
    own.some(
      (text) =>
        /[$€£]/.test(text) ||
        text
          .toLowerCase()
          .split(" ")
          .some((word) => MONEY_WORDS.has(word)),
    );
  const currency = [...own, ...shared].map(currencyIn).find(Boolean);
  const amount: Amount = currency && !figure.currency && isMoney ? { ...figure, kind: "money", currency } : figure;
  const scaleOf = (texts: string[]): number | undefined =>
    texts.map((text) => scaleIn(text, isMoney)).find(Boolean) ?? undefined;
  const scale = scaleOf(own) ?? scaleOf(shared);
  if (!scale) return fraction ? [amount, asShare] : [amount];
  if (own.some((text) => UNSCALED.test(text)) && !scaleOf(own.slice(1))) return [amount, times(amount, scale)];
  // "Dollars in thousands" says nothing of a headcount, nor "except store counts" of the stores.
  return isMoney || scaleOf(own) ? [times(amount, scale)] : [times(amount, scale), { ...amount, kind: "quantity" }];
}

export class RowReader {
  private readonly headings = new Map<string, Label>();

  constructor(readonly rules: ReadingRules) {}

  private heading(text: string): Label {
    if (this.headings.size > MOST_HEADINGS_KEPT) this.headings.clear();
    let label = this.headings.get(text);
    if (!label) this.headings.set(text, (label = readLabel(spaced(text), this.rules)));
    return label;
  }

  /** A plain number is a figure even where it looks like a year, and brackets make it negative. */
  private content(text: string): Label {
    if (!PLAIN_VALUE.test(text)) return readLabel(text.replace(/(?<=\d)T(?=\d\d:)|_/g, " "), this.rules);
    const label = readLabel(text.replace(/[\s()+−–-]/g, "").replace(/^\./, "0."), this.rules);
    const figure = label.figures[0] ?? readFigure(label.tokens, 0, this.rules);
    return { ...label, text, words: [], figures: figure ? [figure] : [] };
  }

  read(row: Row, source: SourceText): RowReading {
    const { table } = row;
    const [labels, cells]: [RowReading["labels"], Cell[]] = [[], []];
    const describe = ({ column, content }: Cell): string =>
      column.text ? `${column.text}: ${content.text}` : content.text;
    row.text.split(CELL_BREAK).forEach((text, i) => {
      if (!text) return;
      const name = row.columns[i] ?? "";
      const place: Place = () => {
        const naming = labels.filter(({ isKey, content }) => isKey && content !== cell.content).slice(0, 3);
        const dated = periods.filter((other) => other !== cell);
        const passage = [
          table.caption.slice(-120),
          row.section,
          ...[...naming, ...dated].map(({ content }) => content.text),
          describe(cell),
        ];
        return evidenceAt(source, row.lines?.[i] ?? row.line, [...new Set(passage.filter(Boolean))].join(" · "));
      };
      const cell: Cell = { column: this.heading(name), content: this.content(text), place };
      cells.push(cell);
      const isKey = table.keys.has(name);
      if (cell.content.terms.length && (isKey || !isValue(cell))) labels.push({ ...cell, isKey });
    });
    const periods = cells.filter(
      (cell, i) =>
        cell.content.times.length === 1 &&
        (PERIOD_COLUMN.test(cell.column.text)
          ? i === 0 || cell.column.text
          : i === 0 && !PLAIN_VALUE.test(cell.content.text)),
    );
    const own = labels
      .filter(({ isKey, column }) => isKey || UNIT_COLUMN.test(column.text))
      .map(({ content }) => content.text);
    const values = cells.flatMap((cell) =>
      (periods.includes(cell) ? [] : cell.content.figures).map((figure): CellValue => {
        const { kind, value, max, step, currency, unit } = figure;
        const amount = { kind, value: Math.abs(value), max, step, currency, unit };
        const isPart = !isValue(cell);
        const amounts =
          isPart || figure.numeral.scale > 1
            ? [amount]
            : amountsOf(amount, [cell.column.text, ...own], [row.section, spaced(table.caption)]);
        return {
          ...cell,
          amounts,
          isPart,

          isNegative: /^[\s$€£]*[(−-]/.test(cell.content.text),
        };
      }),
    );
    return {
      kind: "row",
      source,
      table,
      cells,
      labels,
      values,
      periods: periods.map(({ content }) => content),
      section: this.heading(row.section),
      caption: this.heading(table.caption),
    };
  }
}

/** A cell that is a figure, with no more than a word or two after it. */
function isValue({ content: { figures, tokens } }: Cell): boolean {
  return (
    figures.length === 1 &&
    figures[0].outer.from === 0 &&
    tokens.slice(figures[0].to).filter(({ kind }) => kind !== "mark").length <= 2
  );
}
