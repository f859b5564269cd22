import { inReadingOrder, isHeld } from "../report/build-report";
import type { Extraction, Gate } from "../report/report";
import type { Span } from "../text/token";

/** In the order of their numbers: each with its name, and what to do when it fails. */
const GATES = {
  figures: ["Every figure has a label", "The text is labelled, but these figures are not."],
  citations: [
    "Cited works and rulings are on file, or marked as unverified",
    "The sources do not hold these. Look each one up.",
  ],
  highStakes: [
    "High-stakes specifics are marked for verification",
    "The text does not mark these as needing verification.",
  ],
  cutoff: [
    "Unsupported claims after the model's cutoff say so",
    "No model could know these, and the text does not say so.",
  ],
  urls: ["Links come from the ground truth, the sources or the brief", "These links are not on file. Open each one."],
  names: ["No name is confused with a known one", "These could be confused with a name on file."],
  jurisdiction: ["Legal claims name their jurisdiction", "Say in which country or state these hold."],
  version: ["Library and API claims name their version", "Say in which version these hold."],
} as const;
export type GateName = keyof typeof GATES;

const MOST_SPANS = 200;
const NAMES = Object.keys(GATES) as GateName[];

/** Collects what each gate looked at, and what failed it. */
export class GateKeeper {
  private readonly seen = new Map(NAMES.map((name) => [name, { passed: [] as Span[], failed: [] as Span[] }]));

  constructor(private readonly text: string) {}

  record(gate: GateName, span: Span, passed: boolean): void {
    this.seen.get(gate)![passed ? "passed" : "failed"].push(span);
  }

  /** The check labels every claim itself, so only a text that brought its own labels can get this wrong. */
  recordHighStakes(claims: readonly Extraction[]): void {
    const isLabelled = claims.some(({ marked_as }) => marked_as);
    for (const claim of claims)
      if (claim.high_stakes || isHeld(claim))
        this.record("highStakes", claim, !isLabelled || claim.marked_as === "VERIFY_REQUIRED");
  }

  gate(gate: GateName, blocking = false): Gate {
    const { passed, failed } = this.seen.get(gate)!;
    const [name, message] = GATES[gate];
    const status = failed.length > 0 ? "failed" : passed.length > 0 ? "passed" : "not_applicable";
    const spans = (failed.length > 0 ? failed : passed)
      .toSorted(inReadingOrder)
      .filter((span, at, all) => at === 0 || inReadingOrder(span, all[at - 1]) !== 0)
      .slice(0, MOST_SPANS)
      .map(({ start, end }) => ({ start, end, value: this.text.slice(start, end) }));
    const fails = status === "failed";
    return {
      id: NAMES.indexOf(gate) + 1,
      name,
      status,
      blocks: fails && blocking,
      message: fails ? message : null,
      spans,
    };
  }

  gates(urlsBlock: boolean): Gate[] {
    return NAMES.map((name) => this.gate(name, name === "urls" && urlsBlock));
  }
}
