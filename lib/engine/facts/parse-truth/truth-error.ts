import { InputError } from "../../input-error";

/** The way from the top of the file to a value: `["dynamic", "current_arr", "history", 0]`. */
export type Place = readonly (string | number)[];

/** A fault at one place in a ground truth. A reader of files turns the place into a line and a column. */
export class TruthError extends InputError {
  constructor(
    readonly place: Place,
    readonly problem: string,
  ) {
    super(place.length > 0 ? `${spell(place)}: ${problem}` : problem);
  }
}

function spell(place: Place): string {
  const steps = place.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[\p{L}\p{N}_$-]{1,80}$/u.test(step) ? `.${step}` : `[${shown(step)}]`;
  });
  return steps.join("").replace(/^\./, "");
}

/** A value as an error message shows it: short, and on one line. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  if (value instanceof Date) return "a date";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
