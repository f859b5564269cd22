import { checkDraft, type CheckOptions, type Report } from "@/lib/engine";
import { ModelError, type Model } from "@/lib/model";
import { withPasses, type CheckedReport } from "./checked-report";
import { readDraft } from "./read-draft";
import { weighLinks } from "./weigh-links";

export interface DeepCheckOptions {
  model: Model;
  check: CheckOptions;
  /** Lets a link clear an unverified claim with no reviewer. */
  trustLinks?: boolean;
  signal?: AbortSignal;
}

/** The rules, then a second pass in which the model reads and code decides. A failure of the model is in the report. */
export async function deepCheck(text: string, options: DeepCheckOptions): Promise<CheckedReport> {
  const { check, trustLinks = false } = options;
  const model = options.model.names.checking;
  const rules = checkDraft(text, check);

  try {
    const reading = await readDraft(text, rules, options);
    const { report, links, suggestions } = weighLinks(text, rules, reading.links, check, trustLinks);
    const message = droppedMessage(reading.dropped);
    return { ...withPasses(report, { status: "ran", model, message }), links, suggested_links: suggestions };
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    return withPasses(unfinished(rules), { status: "failed", model, message: error.message });
  }
}

/** Half a check is not a pass. Otherwise a draft that makes the model refuse would skip the second pass. */
function unfinished(rules: Report): Report {
  const internal = rules.audience === "internal";
  const flag = internal ? (rules.flag ?? "⚠️ flagged: the deep check did not finish.") : null;
  return { ...rules, verdict: "FAIL", pass: false, blocks_publish: !internal, flag };
}

function droppedMessage(count: number): string | null {
  if (count === 0) return null;
  const findings = count === 1 ? "One of the model's findings was" : `${count} of the model's findings were`;
  return `${findings} dropped for quoting text that is not in the draft, or a fact that is not on file.`;
}
