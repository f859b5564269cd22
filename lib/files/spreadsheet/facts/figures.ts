export type DecimalMark = "." | ",";

/** A cell that holds one number, in its parts. */
export interface Figure {
  negative: boolean;
  currency: string;
  /** As written, with whatever separators. */
  digits: string;
  /** "%", "M", " days" or nothing. */
  unit: string;
}

const CODES = Intl.supportedValuesOf("currency").join("|");
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|(?:${CODES})(?![A-Za-z])`;
const FIGURE = new RegExp(
  String.raw`^(?<sign>[-+]?) ?(?<currency>${CURRENCY})? ?(?<inner>-?)(?<digits>[.,]?\d(?:[\d.,']| (?=\d{3}))*(?<=\d)(?:[eE][-+]?\d{1,2})?)(?<trailing>-$)?(?<unit>\D*)$`,
  "u",
);
const TRAILING_CURRENCY = new RegExp(` ?(${CURRENCY})$`, "u");

export function splitFigure(text: string): Figure | null {
  if (text.length > 60) return null;
  const plain = text
    .replace(/[\uff01-\uffe6]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replace(/’/g, "'");
  // Accountants put a loss in brackets.
  const signed = plain.replace(/^([^\d(]{0,4})\( ?([^()]*\d[^()]*?) ?\)(\D{0,4})$/, "-$1$2$3");
  const parts = FIGURE.exec(signed)?.groups;
  if (!parts) return null;
  const after = parts.currency ? undefined : TRAILING_CURRENCY.exec(parts.unit);
  return {
    negative: [parts.sign, parts.inner, parts.trailing].includes("-"),
    currency: parts.currency ?? after?.[1] ?? "",
    digits: parts.digits,
    unit: parts.unit.slice(0, after?.index).replace(/^ %/, "%"),
  };
}

const WELL_FORMED: Record<DecimalMark, RegExp> = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?(?:e[-+]?\d+)?$/i,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?(?:e[-+]?\d+)?$/i,
};

/** The decimal marks under which the digits make a number. "1,234" has two, and "1,23,4" has none. */
export function possibleMarks(digits: string): DecimalMark[] {
  return ([".", ","] as const).filter((mark) => WELL_FORMED[mark].test(digits));
}

/** Digits with a decimal point and nothing else. */
export function plainDigits(digits: string, mark: DecimalMark): string {
  const plain = digits
    .replace(mark === "." ? /[, ']/g : /[. ']/g, "")
    .replace(",", ".")
    .replace(/^\./, "0.");
  return /e/i.test(plain) ? scaled(plain, 1) : plain;
}

export function scaled(plain: string, factor: number): string {
  return Number((Number(plain) * factor).toPrecision(15)).toLocaleString("en-US", {
    useGrouping: false,
    maximumFractionDigits: 20,
  });
}

/** A figure with plain digits as a fact's value: a number where it is bare, or else text such as "€1,250.50". */
export function valueOf({ negative, currency, digits, unit }: Figure): string | number {
  const sign = negative ? "-" : "";
  const isIdentifier = /^0\d/.test(digits) || digits.replace(".", "").length > 15;
  if (!currency && !unit) return isIdentifier ? sign + digits : Number(sign + digits);
  const grouped = currency ? digits.replace(/^\d+/, (whole) => BigInt(whole).toLocaleString("en-US")) : digits;
  return `${sign}${currency.replace(/^[A-Z]{3}$/, "$& ")}${grouped}${unit}`;
}

/** What a heading or a unit column says of bare numbers. */
export interface Unit {
  currency: string;
  factor: number;
  unit: string;
}

const FACTORS: [RegExp, number][] = [
  [/^(?:k|['’]?000['’]?s?|thousands?)$/i, 1e3],
  [/^(?:m|mm|mn|millions?)$/i, 1e6],
  [/^(?:b|bn|billions?)$/i, 1e9],
];
const ANY_CURRENCY = new RegExp(CURRENCY, "u");
const MEASURE = /^(?:x|bps|(?:second|minute|hour|day|week|month|year)s)$/i;

/** "$K", "in thousands", "EUR", "%" or "days". Null for words that are no unit. */
export function readUnit(text: string): Unit | null {
  const currency = ANY_CURRENCY.exec(text)?.[0] ?? "";
  const rest = text
    .replace(currency, "")
    .replace(/\b(?:in|of)\b|,/gi, "")
    .trim();
  const factor = FACTORS.find(([form]) => form.test(rest))?.[1];
  if (factor || (currency && !rest)) return { currency, factor: factor ?? 1, unit: "" };
  if (/^(?:%|pct|percent(?:age)?)$/i.test(rest)) return { currency: "", factor: 1, unit: "%" };
  return MEASURE.test(rest)
    ? { currency: "", factor: 1, unit: /^x$/i.test(rest) ? "x" : ` ${rest.toLowerCase()}` }
    : null;
}

/** "Revenue ($K)" is the fact "Revenue", in thousands of dollars. */
export function splitHeading(heading: string): { name: string; unit: Unit | null } {
  const [, name, bracketed, bare] = /^(.*?\S) ?(?:[([]([^()[\]]+)[)\]]|(%))$/.exec(heading.slice(0, 300)) ?? [];
  const unit = name ? readUnit(bracketed ?? bare) : null;
  return { name: unit ? name : heading, unit };
}
