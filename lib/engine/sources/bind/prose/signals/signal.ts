import type { Signal } from "../../../../bind/signals/signal";
import type { Pairing } from "../pairing";

type Measure = Signal<Pairing>["measure"];

export const supports = (measure: Measure): Signal<Pairing> => ({ measure, sign: 1 });
export const opposes = (measure: Measure): Signal<Pairing> => ({ measure, sign: -1 });
