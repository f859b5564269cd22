import type { ClaimType, Extraction, TruthFile } from "@/lib/engine";
import type { Document, Sentence } from "@/lib/engine/text/document";
import { overlaps } from "@/lib/engine/text/token";
import { exactMarksOf } from "./exact-marks";
import { isGenericName } from "./names";
import { isContradicted, type Suspect } from "./suspect";
import { unknowableIn } from "./unknowable";

/** Placeholders, banned terms and leaks are the check's business. */
const JUDGED: Partial<Record<ClaimType, Suspect["what"]>> = {
  dollar_amount: "figure",
  percentage: "figure",
  count: "figure",
  quantity: "figure",
  date: "figure",
  person: "name",
  entity: "name",
  quote: "quote",
};

/** Every specific of a report, in order. One that lies within another is judged with it. */
export function findSuspects(
  { text, sentences }: Document,
  claims: readonly Extraction[],
  truth: TruthFile,
): Suspect[] {
  const competitors = competitorsIn(truth);
  const waiting = claims.toSorted((a, b) => b.start - a.start);
  let failedQuote: Suspect | undefined;
  return sentences.flatMap((sentence) => {
    const read: Suspect[] = [];
    while (waiting.length > 0 && waiting[waiting.length - 1].start < sentence.end) {
      const claim = waiting.pop()!;
      const what = JUDGED[claim.type];
      if (!what || (claim.type === "entity" && isGenericName(claim.value))) continue;
      read.push({ what, value: claim.value, start: claim.start, end: claim.end, sentence, claim });
    }
    failedQuote = read.findLast(({ what, claim }) => what === "quote" && claim?.verdict === "FAIL") ?? failedQuote;
    const quotes = [...read.filter(({ what }) => what === "quote"), ...(failedQuote ? [failedQuote] : [])];
    const marks = exactMarksOf(text, sentence);
    const specifics = [
      ...marks,
      ...read.filter((suspect) => suspect.what === "quote" || !marks.some((mark) => overlaps(mark, suspect))),
    ]
      .filter((suspect) => suspect.what === "quote" || !failedQuote || !overlaps(failedQuote, suspect))
      .sort((a, b) => a.start - b.start);
    return quotes.some((quote) => overlaps(quote, sentence))
      ? specifics
      : withStatement(text, sentence, specifics, competitors);
  });
}

/** A forecast's figure and date are part of the forecast. One that a source contradicts stands alone. */
function withStatement(text: string, sentence: Sentence, specifics: Suspect[], competitors: string[]): Suspect[] {
  const open = specifics.filter(
    (suspect) => suspect.what === "figure" && suspect.claim?.verdict === "FAIL" && !isContradicted(suspect),
  );
  const what = unknowableIn(sentence, { text, competitors, hasOpenFigure: open.length > 0 });
  if (!what) return specifics;
  const { start, end } = sentence;
  const claim = (open.find((figure) => figure.claim?.type !== "date") ?? open.at(0))?.claim;
  const statement: Suspect = { what, value: text.slice(start, end), start, end, sentence, claim };
  return [statement, ...specifics.filter((suspect) => !open.includes(suspect))];
}

function competitorsIn(truth: TruthFile): string[] {
  return Object.entries({ ...truth.static, ...truth.dynamic })
    .filter(([key]) => /competit|rival/i.test(key))
    .flatMap(([, { value }]) => [value].flat())
    .filter((name): name is string => typeof name === "string" && /^\p{Lu}/u.test(name));
}
