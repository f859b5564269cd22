import { addOpinions, checkDraft, type CheckOptions, type Opinion, type Report } from "@/lib/engine";
import { withPasses, type CheckedReport, type Link } from "./checked-report";
import type { RunRules } from "./run-rules";
import { weighLinks } from "./weigh-links";

export interface ProposedLink extends Link {
  alias: string | null;
}

/** What a model made of one text. It holds no verdict, so it can be stored and weighed again as the facts change. */
export interface Reading {
  model: string;
  links: ProposedLink[];
  opinions: Opinion[];
  /** How many items of the reply quoted no part of the draft, or named no fact. */
  dropped: number;
  /** Why the model did not read to the end. */
  failure: string | null;
}

/** The rules' report with a reading weighed in. It calls no model. */
export async function applyReading(
  text: string,
  reading: Reading,
  check: CheckOptions,
  { trustLinks = false, runRules = checkDraft }: { trustLinks?: boolean; runRules?: RunRules } = {},
): Promise<CheckedReport> {
  const { model, failure } = reading;
  const checkWith = async (links: Link[]): Promise<Report> => runRules(text, { ...check, links });
  const { report: linked, suggestions } = await weighLinks(reading.links, checkWith, trustLinks);
  const report = addOpinions(text, linked, reading.opinions, check.bands);
  const checked = failure
    ? withPasses(unfinished(report), { status: "failed", model, message: failure })
    : withPasses(report, { status: "ran", model, message: droppedMessage(reading.dropped) });
  return { ...checked, suggested_links: suggestions };
}

/** Half a check is not a pass. Otherwise a draft that makes the model refuse would get past the second pass. */
function unfinished(report: Report): Report {
  const internal = report.audience === "internal";
  const flag = internal ? (report.flag ?? "⚠️ flagged: the deep check did not finish.") : null;
  return { ...report, verdict: "FAIL", pass: false, blocks_publish: !internal, flag };
}

function droppedMessage(count: number): string | null {
  if (count === 0) return null;
  const findings = count === 1 ? "One of the model's findings was" : `${count} of the model's findings were`;
  return `${findings} dropped for quoting text that is not in the draft, or a fact that is not on file.`;
}
