/** What was typed into a field, as the file would hold it: 37 is a number, and "$3.2M" or "007" stays text. */
export function typedValue(text: string): string | number {
  const trimmed = text.trim();
  return trimmed !== "" && Number.isFinite(Number(trimmed)) && String(Number(trimmed)) === trimmed
    ? Number(trimmed)
    : trimmed;
}
