import { agreesWith, FIRST_SAFE_DAY, type DateBinding } from "../bind/bind-date";
import type { DateClaim } from "../extract/claim";
import { contains, partsOf, type Period } from "../values/calendar";
import { formatDay, formatPeriod } from "../values/format";
import { leak } from "./internal-only";
import { fail, inSentence, mayShow, pass, written, type Judgement, type Setting } from "./judgement";

function restated({ time }: DateClaim, date: Period, { knowledge: { rules } }: Setting): string {
  if (time.kind === "ago") return `in ${partsOf(date.first).year}`;
  const { pattern } = time;
  const isTooFine =
    date.grain !== "day" && (pattern?.includes("D") || (date.grain !== "month" && pattern?.includes("M")));
  return pattern && !isTooFine ? formatDay(date.first, pattern) : formatPeriod(date, rules);
}

function judgeBound(claim: DateClaim, { metric, point, date, agrees }: DateBinding, setting: Setting): Judgement {
  const text = written(claim, setting);
  const fact = point?.fact ?? metric.fact;
  const facts = [fact];
  if (!date)
    return fail(
      "unverified",
      `${fact.name} has no date yet.`,
      `Remove "${text}", or ask an admin to fill in ${inSentence(fact)}.`,
      { facts },
    );
  if (!mayShow(facts, setting)) {
    return agrees
      ? leak(claim, fact, setting)
      : fail("contradicts", `This does not match ${inSentence(fact)}, whose date is internal.`, `Remove "${text}".`, {
          facts,
          says: "Internal only",
        });
  }
  const says = formatPeriod(date, setting.knowledge.rules);
  const formula = claim.time.kind === "ago" ? `today − ${says} = ${text.replace(/ ago$/, "")}` : null;
  if (agrees)
    return pass(formula ? "derived" : "ground_truth_direct", `Matches ${inSentence(fact)}.`, { facts, says, formula });
  const replacement = restated(claim, date, setting);
  return fail(
    "contradicts",
    `The ground truth dates ${inSentence(fact)} to ${says}, not ${text}.`,
    `Change "${text}" to "${replacement}".`,
    { facts, says, replacement },
  );
}

function judgeUnbound(claim: DateClaim, setting: Setting): Judgement {
  const { time, frames, eventful, excused, cited } = claim;
  const { today } = setting.knowledge.rules;
  const [period] = time.periods;
  const unverified = fail(
    "unverified",
    "Nothing in the ground truth supports this date.",
    `Remove "${written(claim, setting)}", or have the date added to the ground truth.`,
  );
  if (time.kind === "horizon") return pass("safe_pattern", "A time horizon, not a date on file.");
  if (time.kind !== "named" || cited)
    return period.first < FIRST_SAFE_DAY && time.kind === "ago" && !cited
      ? unverified
      : pass("safe_pattern", "This only says when.");
  if (period.last < FIRST_SAFE_DAY) return unverified;
  if (period.grain === "day") {
    if (period.first === today || (frames && period.first <= today))
      return pass("safe_pattern", "This only says when.");
    return excused ? pass("safe_pattern", "An arrangement, not a claim.") : unverified;
  }
  if (period.first > today)
    return eventful ? unverified : pass("safe_pattern", "A period that only frames the sentence.");
  return pass(
    "safe_pattern",
    period.grain === "year" && !contains(period, { first: today, last: today, grain: "day" })
      ? "A year given as history."
      : "A period that only frames the sentence.",
  );
}

export function judgeDate(claim: DateClaim, binding: DateBinding | null, setting: Setting): Judgement {
  const forbidden = binding?.metric.antiFacts.find(
    ({ date }) => date && agreesWith(claim.time, date, setting.knowledge.rules.today),
  );
  if (!binding || (claim.cited && !binding.agrees)) return judgeUnbound(claim, setting);
  const judgement = judgeBound(claim, binding, setting);
  return forbidden && judgement.reason === "contradicts" ? { ...judgement, reason: "anti_fact" } : judgement;
}
