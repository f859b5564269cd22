import type { Figure } from "../claims/figures";
import type { Reading } from "../evidence/readings";
import { BYTE_POWERS, SCALES, SECONDS } from "../knowledge/measures";

/** Whether a figure is a fair way to write a value: exact, rounded, or within its hedge. The sign is often in the words. */
export function rounds({ value, step, hedge }: Figure, actual: number): boolean {
  const [said, size] = [Math.abs(value), Math.abs(actual)];
  const slack = 1e-9 * Math.max(1, said);
  if (Math.abs(said - size) <= step / 2 + slack) return true;
  // Cut short, as 3.47 to 3.4.
  if (step < 1 && size > said && size - said < step - slack) return true;
  const zeros = said >= 100 && Number.isInteger(said) ? 10 ** (/0*$/.exec(String(said))?.[0].length ?? 0) : 1;
  if (!hedge) return zeros >= 100 && said / zeros >= 10 && Math.abs(said - size) <= zeros / 2;
  if (/over|least|more|above/.test(hedge)) return size >= said && size <= said * 1.5;
  if (/under|most|less|below|up/.test(hedge)) return size <= said && size >= said / 2;
  return Math.abs(said - size) <= Math.max(said * 0.05, Math.min(zeros / 2, said * 0.15));
}

/** The values that a reading may stand for in the figure's own unit: a share as a percentage, cents as dollars. */
export function valuesFor({ kind, unit }: Figure, reading: Pick<Reading, "value" | "unit" | "label">): number[] {
  const { value, label } = reading;
  const printed =
    reading.unit.toLowerCase() || (label.find((word) => SECONDS.has(word) || BYTE_POWERS.has(word)) ?? "");
  if (kind === "percent") return reading.unit === "%" ? [value] : reading.unit ? [] : [value, value * 100];
  if (reading.unit === "%") return kind === "count" && !Number.isInteger(value) ? [value, value / 100] : [value];
  const seconds = SECONDS.get(unit);
  if (seconds)
    return SECONDS.has(printed)
      ? [(value * (SECONDS.get(printed) ?? 1)) / seconds, ...(reading.unit ? [] : [value])]
      : [value, value / seconds, value / 1000 / seconds];
  const power = BYTE_POWERS.get(unit);
  if (power !== undefined) {
    const from = BYTE_POWERS.has(printed) ? [BYTE_POWERS.get(printed) ?? 0] : [0, 1, power];
    return from.flatMap((own) => [value * 1000 ** (own - power), value * 1024 ** (own - power)]);
  }
  const scaled = value * (SCALES.get(reading.unit) ?? 1);
  const inCents =
    kind === "money" &&
    Number.isInteger(value) &&
    label.some((word) => /^(cent|amount|minor|penc|balanc|total)$/.test(word));
  return inCents ? [scaled, value / 100] : [scaled];
}

export function agrees(figure: Figure, reading: Pick<Reading, "value" | "unit" | "label">): boolean {
  // A whole count is not the rounding of a fraction, unless it says so.
  if (
    figure.kind === "count" &&
    figure.step === 1 &&
    figure.value < 10 &&
    !figure.hedge &&
    !Number.isInteger(reading.value)
  )
    return false;
  return valuesFor(figure, reading).some((value) => rounds(figure, value));
}

/** How a figure follows from two values by one step of arithmetic, or null. */
export function workedOut(figure: Figure, values: readonly number[]): string | null {
  const show = (value: number): string => String(Number(value.toFixed(4)));
  for (const [at, a] of values.entries()) {
    for (const [other, b] of values.entries()) {
      if (at === other || !a || !b) continue;
      const ways: [number, string][] =
        figure.kind === "percent"
          ? [
              [(a / b) * 100, "÷"],
              [(a / b - 1) * 100, "against"],
              [a - b, "−"],
              [Math.abs(a) <= 1 ? (a - b) * 100 : NaN, "−"],
              [a + b, "+"],
            ]
          : [
              [a + b, "+"],
              [a - b, "−"],
              [a === 1 || b === 1 ? NaN : a * b, "×"],
              [
                b === 1 || (figure.kind === "count" && figure.step >= 1 && !figure.hedge && a % b !== 0) ? NaN : a / b,
                "÷",
              ],
            ];
      const way = ways.find(
        ([result]) =>
          rounds({ ...figure, hedge: figure.hedge && "about" }, result) &&
          (!figure.hedge || Math.abs(Math.abs(result) / figure.value - 1) < 0.05),
      );
      if (way) return `${show(a)} ${way[1]} ${show(b)}`;
    }
    if (figure.kind === "percent" && a > 0 && rounds(figure, a < 1 ? 100 - a * 100 : 100 - a))
      return `what is left after ${show(a)}`;
  }
  return null;
}
