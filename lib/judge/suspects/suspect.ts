import type { Extraction } from "@/lib/engine";
import type { Sentence } from "@/lib/engine/text/document";
import type { Span } from "@/lib/engine/text/token";

export type Unknowable = "future" | "competitor" | "decision";

/** A specific of the report that needs a trace in the sources. */
export interface Suspect extends Span {
  what: "figure" | "name" | "quote" | "identifier" | "timestamp" | Unknowable;
  value: string;
  sentence: Sentence;
  /** The engine's verdict, for a claim that it reads. */
  claim?: Extraction;
}

export function isStatement({ what }: Suspect): boolean {
  return what === "future" || what === "competitor" || what === "decision";
}

/** A fact or a source says otherwise, as against saying nothing. */
export function isContradicted({ claim }: Suspect): boolean {
  return claim?.reason === "contradicts" || claim?.reason === "anti_fact" || claim?.reason === "stale";
}
