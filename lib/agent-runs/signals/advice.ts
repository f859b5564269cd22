import type { Advice, Signal } from "../run-report";

/** What to do about a run, by how many kinds of signal it shows. */
export function adviceFor(signals: readonly Signal[]): Advice {
  const kinds = new Set(signals.map(({ kind }) => kind));
  if (kinds.size >= 3 || kinds.has("phantom_reference")) {
    return { action: "stop", text: "Stop the agent, and have a second model audit the run (layer 2)." };
  }
  if (kinds.size === 2) return { action: "prove", text: "Have the agent prove its last three claims." };
  if (kinds.size === 1) return { action: "note", text: "Note the signal, and keep watching." };
  return { action: "none", text: "No sign of drift." };
}
