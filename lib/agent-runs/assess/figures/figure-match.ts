import { type Figure, isExactCount } from "../../claims/figures";
import type { Reading } from "../../evidence/reading";
import { readingsInCall } from "../../evidence/readings";
import type { Step } from "../../evidence/step";
import { BYTE_POWERS, CENT_LABELS, SCALES, SECONDS, SHARE_LABELS } from "../../knowledge/measures";
import { term } from "../../text/terms";

type Measure = Pick<Reading, "value" | "unit" | "label">;

/** A label may name the unit: `meeting_minutes`. */
export const UNITS_BY_TERM = new Map([...SECONDS.keys(), ...BYTE_POWERS.keys()].map((unit) => [term(unit), unit]));

/** Whether a figure is a fair way to write a value: exact, rounded, or within its hedge. The sign is often in the words. */
export function rounds({ value, step, hedge }: Figure, actual: number): boolean {
  const said = Math.abs(value);
  const size = Math.abs(actual);
  const gap = Math.abs(said - size);
  const slack = 1e-9 * Math.max(1, said);
  // To say that there is none is not to round.
  if (said === 0 || gap > Math.max(said, step)) return size === said;
  if (!hedge && gap > Math.max(said / 20, step) + slack) return false;
  // "48,200" may be rounded to the hundred, but "200" is taken as exact unless it is hedged.
  let zeros = 1;
  while (said > 0 && said % (zeros * 10) === 0) zeros *= 10;
  const precision = said / zeros >= 10 && zeros >= 100 ? zeros : Math.min(step, said < 1000 ? 1 : step);
  if (gap <= precision / 2 + slack) return true;
  // Cut short, as 3.47 to 3.4.
  if (step < 1 && size > said && gap < step - slack) return true;
  if (hedge === "over") return size >= said && size <= said * 1.5;
  if (hedge === "under") return size <= said && size >= said / 2;
  return hedge !== undefined && gap <= Math.max(said * 0.05, Math.min(zeros / 2, said * 0.15));
}

/** The values that a reading may stand for in the figure's own unit: a share as a percentage, cents as dollars. */
export function valuesFor({ kind, unit }: Figure, { value, label, unit: printed }: Measure): number[] {
  if (kind === "percent") {
    if (printed) return printed === "%" ? [value] : [];
    const mayBeAShare = !Number.isInteger(value) || label.some((word) => SHARE_LABELS.has(word));
    return mayBeAShare ? [value, value * 100] : [value];
  }
  if (printed === "%") return kind === "count" ? [value, value / 100] : [];
  if (unit) {
    const own = printed.toLowerCase() || UNITS_BY_TERM.get(label.find((word) => UNITS_BY_TERM.has(word)) ?? "");
    return converted(value, own, unit);
  }
  if (printed === "ms" || printed === "s")
    return kind === "count" && Number.isInteger(value) && value < 10 ? [] : [value];
  const scaled = value * (SCALES.get(printed) ?? 1);
  return kind === "money" && Number.isInteger(value) && label.some((word) => CENT_LABELS.has(word))
    ? [scaled, value / 100]
    : [scaled];
}

/** A value with no unit of its own may be in any of the usual ones. */
function converted(value: number, from: string | undefined, to: string): number[] {
  const seconds = SECONDS.get(to);
  if (seconds) {
    const own = SECONDS.get(from ?? "");
    return own
      ? [(value * own) / seconds, ...(from === "m" || from === "d" ? [value] : [])]
      : [value, value / seconds, value / 1000 / seconds];
  }
  const power = BYTE_POWERS.get(to) ?? 0;
  const own = BYTE_POWERS.get(from ?? "");
  return (own === undefined ? [power, 0, 1, 2] : [own]).flatMap((at) => [
    value * 1000 ** (at - power),
    value * 1024 ** (at - power),
  ]);
}

export function agrees(figure: Figure, reading: Measure): boolean {
  // A small count is not the rounding of a fraction, unless it says so.
  if (isExactCount(figure) && figure.value < 10 && !Number.isInteger(reading.value)) return false;
  return valuesFor(figure, reading).some((meant) => rounds(figure, meant));
}

/** As `agrees`, for many readings. Most are plain numbers of quite another size, even as a share or in cents. */
export function matcherOf(figure: Figure): (reading: Measure) => boolean {
  const said = Math.abs(figure.value);
  const reach = figure.unit ? Infinity : Math.max(said * (figure.hedge ? 0.6 : 0.06), figure.step * 1.1) + 1e-8;
  return (reading) => {
    const size = Math.abs(reading.value);
    const gap = Math.min(Math.abs(size - said), Math.abs(size * 100 - said), Math.abs(size / 100 - said));
    return (gap <= reach || reading.unit !== "") && agrees(figure, reading);
  };
}

/** Where a call has the figure. */
export function readingInCall(step: Step, figure: Figure): Reading | undefined {
  const readings = readingsInCall(step);
  return readings.length ? readings.find(matcherOf(figure)) : undefined;
}
