const DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** Raised digits as superscript characters. Set on the line, the footnote mark of "12¹" would make it 121. */
export function superscript(text: string): string {
  return text.replace(/\d/g, (digit) => DIGITS[Number(digit)]);
}
