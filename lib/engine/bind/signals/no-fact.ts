import type { FigureClaim } from "../../extract/claim";
import { isSilent } from "../../extract/subject";
import type { Signal } from "./signal";

const eitherWay = (measure: Signal<FigureClaim>["measure"]): Signal<FigureClaim> => ({ measure, sign: 0 });

/** How likely a claim is to be about nothing on file. A fact must score higher than this. */
export const NO_FACT_SIGNALS = {
  anyClaim: eitherWay(() => 1),
  silentClaim: eitherWay(isSilent),
  elidedClaim: eitherWay(({ subject }) => subject.elided),
  countingClaim: eitherWay(({ subject }) => subject.counted !== null && !subject.counted.general),
  citedClaim: eitherWay(({ citation, own }) => citation !== null && !own),
  percentClaim: eitherWay(({ figure }) => figure.kind === "percent"),
  moneyClaim: eitherWay(({ figure }) => figure.kind === "money"),
  quantityClaim: eitherWay(({ figure }) => figure.kind === "quantity"),
  changeClaim: eitherWay(({ role }) => role === "change"),
  unrealClaim: eitherWay(({ stance }) => stance !== "actual"),
};
