import { CONTEXT_SIGNALS } from "./context";
import { MEASURE_SIGNALS } from "./measure";
import { NO_FACT_SIGNALS } from "./no-fact";
import { VALUE_SIGNALS } from "./value";
import { WORD_SIGNALS } from "./words";

export const FACT_SIGNALS = { ...WORD_SIGNALS, ...CONTEXT_SIGNALS, ...MEASURE_SIGNALS, ...VALUE_SIGNALS };
export { NO_FACT_SIGNALS };

export type SignalName = keyof typeof FACT_SIGNALS | keyof typeof NO_FACT_SIGNALS;
