import type { Candidate } from "../candidate";
import { opposes, supports } from "./signal";

const hasSameUnit = ({ claim: { figure }, expected }: Candidate): boolean =>
  figure.unit !== undefined && figure.unit === expected?.amount.unit;
const isAge = ({ expected }: Candidate): boolean => !!expected?.points[0].date;

/** Whether the figure is of the fact's kind, unit, rate and period. */
export const MEASURE_SIGNALS = {
  sameUnit: supports(hasSameUnit),
  sameRareUnit: supports((each) => hasSameUnit(each) && each.claim.figure.unit!.dimension !== "time"),
  sameRate: supports(({ claim, point }) => !!point?.rate && claim.rates.includes(point.rate)),
  samePeriod: supports(({ dated, claim }) => dated && !claim.timing.loose),
  periodNearby: supports(({ dated }) => dated),
  bothLimits: supports(({ claim, metric }) => metric.isLimit && claim.figure.hedge !== undefined),
  ownAge: supports((each) => isAge(each) && each.claim.own),

  otherKind: opposes(({ loose }) => loose),
  otherRate: opposes(({ claim: { rates }, point }) => !!point?.rate && rates.length > 0 && !rates.includes(point.rate)),
  rateUnsaid: opposes(({ claim, point }) => !!point?.rate && !claim.rates.length),
  rateNotOnFile: opposes(({ claim, point }) => !point?.rate && claim.rates.length > 0),
  periodUnsaid: opposes(
    ({ claim, point }) => (point?.period?.grain ?? "day") !== "day" && !claim.timing.time?.periods.length,
  ),
  totalForAPeriod: opposes(
    ({ claim: { timing }, metric, dated }) =>
      !dated && !timing.loose && timing.time?.kind === "named" && metric.terms.some(({ id }) => id === "ever"),
  ),
  nothingForThen: opposes(({ expected, metric }) => !expected && metric.points.length > 0),
  rangeForOneValue: opposes(
    ({ claim, expected }) => claim.figure.max !== undefined && !!expected && expected.amount.max === undefined,
  ),
  fractionForACount: opposes(
    ({ claim, expected }) =>
      !Number.isInteger(claim.figure.value) &&
      expected?.amount.kind === "count" &&
      Number.isInteger(expected.amount.value),
  ),
  listNotCounted: opposes(({ claim, point }) => point?.listed === true && !claim.subject.counted),
  timeSinceADate: opposes(isAge),
  onlyAntiFacts: opposes(({ metric }) => !metric.points.length && metric.antiFacts.length > 0),
};
