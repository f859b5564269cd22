import type { Assessment } from "../assess/assessor";
import { isHorizon } from "../assess/safe-pattern";
import type { Claim, FigureClaim } from "../extract/claim";
import { labelOfVerdict } from "../labels/verdict-label";
import type { Span } from "../text/token";
import { addMonths, isoOf } from "../values/calendar";
import type { Time } from "../values/time";
import { UNITS } from "../vocabulary/units";
import type { ClaimType, Extraction, Parsed } from "./report";

const TYPE_OF_AMOUNT = { money: "dollar_amount", percent: "percentage", count: "count", quantity: "quantity" } as const;
const ISO_LENGTH: Record<string, number> = { day: 10, month: 7 };
const CONTEXT_REACH = 160;
const LONGEST_HORIZON_DAYS = 365_000;

function parsedTime({ periods: [{ first, last, grain }], extraDays }: Time): Parsed {
  if (extraDays) return { min: isoOf(first), max: isoOf(first + extraDays) };
  const [min, max] = [isoOf(first), isoOf(last)];
  if (grain === "year" && min.endsWith("01-01")) return { value: min.slice(0, 4) };
  return ISO_LENGTH[grain] ? { value: min.slice(0, ISO_LENGTH[grain]) } : { min, max };
}

function parsedFigure({ figure: { value, max, currency, unit } }: FigureClaim): Parsed | null {
  if (Number.isNaN(value)) return null;
  const parsed: Parsed = max === undefined ? { value } : { min: value, max };
  if (currency) parsed.currency = currency;
  if (unit) parsed.unit = unit.name;
  return parsed;
}

function typeAndValue({ claim, judgement }: Assessment, today: number): [ClaimType, Parsed | null] {
  if (claim.kind === "date") return ["date", parsedTime(claim.time)];
  if (claim.kind === "name") return [claim.isPerson ? "person" : "entity", null];
  if (claim.kind !== "figure") return [claim.kind, null];
  const { value, unit, kind } = claim.figure;
  const days = unit ? Math.round((value * unit.size) / UNITS.day.size) : 0;
  if (judgement.match !== "safe_pattern" || !isHorizon(claim) || Math.abs(days) > LONGEST_HORIZON_DAYS)
    return [TYPE_OF_AMOUNT[kind], parsedFigure(claim)];
  return [
    "date",
    {
      value: isoOf(
        unit!.size < UNITS.month.size
          ? today + days
          : addMonths(today, Math.round((value * unit!.size) / UNITS.month.size)),
      ),
    },
  ];
}

function boundBy({ claim, fit }: Assessment): string | null {
  if (!fit || claim.kind !== "figure") return null;
  const words = claim.subject.words
    .filter((_, i) => fit.likenesses[i] > 0)
    .slice(0, 3)
    .map(({ text }) => `“${text}”`);
  if (!words.length) return null;
  return `${claim.subject.elided ? "Carried over from" : "Read from"} ${words.join(", ")}${fit.firm ? "" : ", with the matching value"}`;
}

/** The claim's sentence, cut down round the claim when it is very long. */
function contextOf(text: string, { sentence }: Claim, { start, end }: Span): string {
  const from = Math.max(Math.min(sentence.start, start), start - CONTEXT_REACH);
  return text.slice(from, Math.min(Math.max(sentence.end, end), end + CONTEXT_REACH));
}

/** `line` is left at 0: lines are counted once the findings are in order. */
export function extractionOf(assessment: Assessment, text: string, today: number): Extraction {
  const { claim, judgement } = assessment;
  const { start, end } = judgement.span ?? claim;
  const [type, parsed] = typeAndValue(assessment, today);
  const { match, reason, facts = [] } = judgement;
  const { label, label_reason, verify_with, signature, high_stakes, confidence, marked_as } =
    labelOfVerdict(assessment);
  return {
    type,
    value: text.slice(start, end),
    start,
    end,
    line: 0,
    context: contextOf(text, claim, { start, end }),
    parsed,
    verdict: reason ? "FAIL" : "PASS",
    match,
    reason,
    label,
    label_reason,
    verify_with,
    signature,
    high_stakes,
    confidence,
    marked_as,
    fact: facts[0]?.key ?? null,
    fact_name: facts[0]?.name ?? null,
    rests_on: facts.map(({ key }) => key),
    bound_by: boundBy(assessment),
    subject:
      claim.kind === "figure" || claim.kind === "date"
        ? claim.subject.phrase
        : claim.kind === "name"
          ? claim.relation
          : claim.kind === "quote"
            ? (claim.speaker?.text ?? null)
            : null,
    ground_truth_says: judgement.says ?? null,
    explanation: judgement.explanation,
    formula: judgement.formula ?? null,
    suggested_fix: judgement.fix ?? null,
    replacement: judgement.replacement ?? null,
    notes: judgement.notes ?? [],
    evidence: judgement.evidence ?? null,
    searched: judgement.searched ?? [],
  };
}
