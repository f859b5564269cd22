import { readDay, type DateOrder } from "@/lib/engine/facts/parse-truth";
import type { Row, Sheet } from "../sheet";
import { plainDigits, possibleMarks, readUnit, splitFigure, type DecimalMark, type Unit } from "./figures";
import { quoted, type Interview } from "./interview";
import type { Entry } from "./list-entries";
import { orderShownBy } from "./moments";

// How a sheet writes its dates and numbers. One value that can be read only one way settles it for the rest;
// with none, the owner is asked.

export function settleDateOrder(entries: Entry[], interview: Interview): DateOrder {
  const dates = entries.flatMap(({ when, cell, place }) => [...(when ? [when] : []), { text: cell.text, place }]);
  const shown = new Set(dates.map(({ text }) => orderShownBy(text)));
  const doubtful = dates.find(({ text }) => orderShownBy(text) === "either");
  if (!doubtful || shown.has("day-first") !== shown.has("month-first"))
    return shown.has("month-first") ? "month-first" : "day-first";
  const options = (["month-first", "day-first"] as const).map((value) => ({
    value,
    label: new Date(readDay(doubtful.text, value) ?? "").toLocaleDateString("en-GB", {
      dateStyle: "long",
      timeZone: "UTC",
    }),
  }));
  return interview.ask("dates", `Which day is ${quoted(doubtful.text)}, in ${doubtful.place}?`, options);
}

export function settleDecimalMark(entries: Entry[], { delimiter }: Sheet, interview: Interview): DecimalMark {
  const figures = entries.flatMap(({ cell, place }) => {
    const figure = cell.numeric || readDay(cell.text, "day-first") ? null : splitFigure(cell.text);
    return figure && /[.,]/.test(figure.digits)
      ? [{ ...figure, text: cell.text, place, marks: possibleMarks(figure.digits) }]
      : [];
  });
  const proven = new Set(figures.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  if (proven.size === 1) return [...proven][0];
  // Programs that write decimal commas separate cells with something else, and put "$" after the figure.
  const isPlainlyThousands = ({ digits, currency, text }: (typeof figures)[number]): boolean =>
    proven.size === 0 &&
    digits.includes(",") &&
    (delimiter === "," || (/[$£]/.test(currency) && text.startsWith(currency)));
  const doubtful = figures.find((figure) => figure.marks.length === 2 && !isPlainlyThousands(figure));
  if (!doubtful) return ".";
  const options = doubtful.marks.map((value) => {
    const plain = plainDigits(doubtful.digits, value);
    return { value, label: plain.includes(".") ? `${plain}, with three decimals` : `${plain}, a whole number` };
  });
  return interview.ask("decimals", `Which number is ${quoted(doubtful.text)}, in ${doubtful.place}?`, options);
}

const SCALE_IN_TITLE =
  /(?:\p{Sc}|\b[A-Z]{3})? ?\bin (?:\p{Sc} ?|[A-Z]{3} )?(?:thousands|millions|billions)(?: of [A-Z]{3})?|(?:\p{Sc}|\b[A-Z]{3}) ?(?:['’]?000s?|[KkMm]|mm|MM|bn)\b(?<![A-Z]{4})/u;

/** "In thousands" above a table seldom holds for every row, so the owner says where it does. */
export function settleTitleScale(rows: Row[], interview: Interview): { unit: Unit; moneyOnly: boolean } | null {
  for (const row of rows) {
    const phrase = row.cells
      .map(({ text }) => SCALE_IN_TITLE.exec(text.slice(0, 300).replace(/\bIn\b/, "in"))?.[0].trim())
      .find(Boolean);
    const unit = phrase && readUnit(phrase);
    if (!unit) continue;
    const reach = interview.ask(
      "scale",
      `Row ${row.number} says ${quoted(phrase)}. Which figures does that apply to?`,
      [
        { value: "all", label: "Every figure with no unit of its own" },
        { value: "money", label: "Only figures with a currency sign" },
        { value: "none", label: "None: take them as written" },
      ],
    );
    return reach === "none" ? null : { unit, moneyOnly: reach === "money" };
  }
  return null;
}
