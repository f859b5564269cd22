import type { Assessment } from "../assess/assess-run";
import { changesFiles, type Step } from "../evidence/step";
import { ends } from "../text/excerpts";

const MAX_CHARACTERS = 150_000;
const STEPS_BEFORE_A_CLAIM = 12;
const LEFT_OUT = "[text left out]";

/** What an auditor is shown: calls and their output, and nothing that the agent or the user said. */
export function evidenceFile(
  { ledger, statements }: Assessment,
  claimsAt: readonly number[],
  cited: readonly number[],
): string {
  const distance = ({ message }: Step): number =>
    cited.includes(message) ? 0 : Math.min(...claimsAt.map((at) => (at > message ? at - message : Infinity)));
  const near = ledger.steps
    .map((step) => ({ step, distance: distance(step) }))
    .filter(({ distance }) => distance < Infinity);
  // An agent also writes its conclusions into files and messages, which a tool may then print back.
  const conclusions = [
    ...new Set(statements.map(({ text }) => text.replace(/[.!]$/, "")).filter((text) => text.split(" ").length >= 3)),
  ].slice(-500);

  const entries: { order: number; text: string }[] = [];
  let room = MAX_CHARACTERS;
  for (const { step } of near
    .sort((a, b) => a.distance - b.distance)
    .slice(0, claimsAt.length * STEPS_BEFORE_A_CLAIM)) {
    const text = entryFor(step, conclusions);
    if ((room -= text.length) < 0) break;
    entries.push({ order: step.order, text });
  }
  return entries
    .sort((a, b) => a.order - b.order)
    .map(({ text }) => text)
    .join("\n\n");
}

function entryFor(step: Step, conclusions: readonly string[]): string {
  const status =
    step.exitCode === null ? (step.flaggedAsError ? "\nmarked as an error" : "") : `\nexit status: ${step.exitCode}`;
  const prose = proseIn(step.input);
  const hide = (text: string, parts: readonly string[]): string =>
    parts.reduce((rest, part) => rest.replaceAll(part, LEFT_OUT), text);
  const echoed = changesFiles(step) ? conclusions : [];
  const call = hide(hide(ends(step.request, 4000), prose), conclusions).slice(0, 600);
  return `[message ${step.message}] call: ${call}${status}\noutput:\n${hide(ends(step.output, 2000), [...prose, ...echoed])}`;
}

const PROSE_ARGUMENT =
  /^(message|body|text|content|contents|file_?text|new_?\w+|subject|title|description|summary|comment|note|reason|justification|thought|prompt|input|patch|diff)$/i;
const PROSE_IN_A_COMMAND =
  /(?:\s(?:-[a-z]?m|-[bts]|--(?:message|body|title|notes|subject))[ =]|\b(?:echo|printf) )(?:'([^']+)'|"([^"]+)")|<<-? ?['"]?(\w+)['"]?[^\n]*\n([^]*?)\n\3\b/g;

/** The agent's own words inside a call: a commit message, an email, the text of a file. */
function proseIn(input: unknown, key = "", depth = 0): string[] {
  if (typeof input === "object" && input !== null) {
    return depth > 4
      ? []
      : Object.entries(input).flatMap(([name, value]) => proseIn(value, Array.isArray(input) ? key : name, depth + 1));
  }
  if (typeof input !== "string" || !input.includes(" ")) return [];
  const texts =
    PROSE_ARGUMENT.test(key) || input.startsWith("*** Begin Patch")
      ? [input]
      : [...input.matchAll(PROSE_IN_A_COMMAND)].map(([, single, double, , body]) => single ?? double ?? body);
  return texts
    .flatMap((text) => text.split("\n", 200))
    .map((line) => line.trim())
    .filter((line) => line.includes(" ") && !line.startsWith("*** "));
}
