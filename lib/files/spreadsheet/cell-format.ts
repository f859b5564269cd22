const TOKEN = /"[^"]*"|\\.|\[[^\]]*\]|[_*].|General|[^]/gi;
const SCALE_WORD = /^\s*(?:k|mm?|mn|bn?|thousands?|millions?|billions?)\b/i;

/** A ratio such as 5/12 is kept this finely, unless its format shows more. */
const DECIMALS_KEPT = 4;

/**
 * A workbook's number with the signs and words of its format ("40%", "€1,250.50", "18 days"). It keeps the figure
 * that the cell holds, not the rounded one that it shows.
 */
export function formatNumber(value: number, format = "General"): string {
  const { before, digits, after, percent } = readFormat(format);
  const shownDecimals = /\.(0*)/.exec(digits)?.[1].length ?? 0;
  const size = Math.abs(Number((percent ? value * 100 : value).toPrecision(15)));
  const figure = size.toLocaleString("en-US", {
    useGrouping: /[#0],[#0]/.test(digits),
    minimumFractionDigits: digits.endsWith(",") ? 0 : Math.min(shownDecimals, 10),
    maximumFractionDigits: size < 0.01 ? 12 : Math.min(Math.max(shownDecimals, DECIMALS_KEPT), 12),
  });
  // Commas after the digits divide what is shown, so the "M" that goes with them is not part of the value.
  const unit = digits.endsWith(",") ? after.replace(SCALE_WORD, "") : after;
  const prefix = before.trim().replace(/^[A-Z]{3}$/, "$& ");
  return `${value < 0 ? "-" : ""}${prefix}${figure}${unit.trimEnd()}`;
}

function readFormat(format: string): { before: string; digits: string; after: string; percent: boolean } {
  const parts = { before: "", digits: "", after: "", percent: false };
  for (const [token] of format.matchAll(TOKEN)) {
    if (token === ";") break;
    if (/^e$/i.test(token) && parts.digits && !parts.after) return { ...parts, digits: "0" };
    if (/^(?:[#0?@]|General)$/i.test(token) || (parts.digits && !parts.after && /^[.,]$/.test(token))) {
      parts.digits += token;
      parts.after = "";
    } else {
      parts.percent ||= token === "%";
      parts[parts.digits ? "after" : "before"] += literalOf(token);
    }
  }
  return { ...parts, before: parts.before.replace(/[+(]/g, ""), after: parts.after.replace(/\)/g, "") };
}

function literalOf(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith("[")) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? "";
  if (/^[_*]./.test(token)) return "";
  return token.replace(/^\\/, "");
}

/** A day as YYYY-MM-DD, or "November 2026" where the format shows no day. */
export function formatDate(date: Date, format = ""): string {
  if (Number.isNaN(date.getTime())) return "#VALUE!";
  const codes = format.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "").toLowerCase();
  if (codes.includes("h") && !/[dy]/.test(codes)) return date.toISOString().slice(11, 19);
  if (codes.includes("d") || !codes.includes("y")) return date.toISOString().slice(0, 10);
  return date.toLocaleDateString("en-US", {
    year: "numeric",
    month: codes.includes("m") ? "long" : undefined,
    timeZone: "UTC",
  });
}
