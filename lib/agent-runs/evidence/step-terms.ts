import { ends, offsetOfName } from "../text/excerpts";
import { SearchableText } from "../text/searchable-text";
import { termsOf } from "../text/terms";
import { noted, type Step } from "./step";

/** The terms of a call and of its output. Each is worked out when it is first needed. */
class StepTerms {
  private requestTerms?: ReadonlySet<string>;
  private outputTerms?: ReadonlySet<string>;

  constructor(private readonly step: Step) {}

  get request(): ReadonlySet<string> {
    return (this.requestTerms ??= new Set(termsOf(ends(this.step.request, 1000))));
  }

  get output(): ReadonlySet<string> {
    return (this.outputTerms ??= new Set(termsOf(ends(this.step.output, 600))));
  }
}

export const stepTerms = noted((step) => new StepTerms(step));

export const searchableOutput = noted(({ output }) => new SearchableText(output));
export const searchableRequest = noted(({ request }) => new SearchableText(request));

export function sharesTerm(step: Step, terms: readonly string[]): boolean {
  const own = stepTerms(step);
  return terms.some((word) => own.request.has(word) || own.output.has(word));
}

/** Whether a call or its output holds a name, in any letter case. */
export function namesIt({ request, output }: Step, name: string): boolean {
  return [request, output].some((text) => offsetOfName(ends(text, 2000).toLowerCase(), name.toLowerCase()) >= 0);
}
