import type { Assessment, Assessor } from "../assess/assessor";
import { fail, pass, written, type Judgement, type Setting } from "../assess/judgement";
import type { Claim, FigureClaim } from "../extract/claim";
import { WEIGHT } from "../extract/subject";
import type { Document } from "../text/document";
import { likeness, SYNONYM } from "../words/terms";
import { termsOfClaim } from "./search-terms";
import type { SourceIndex } from "./source-index";

export interface SourceSetting extends Setting {
  document: Document;
  sources: SourceIndex;
  aboutSources?: boolean;
}

function judgeFigure(claim: FigureClaim, setting: SourceSetting): Judgement | null {
  const telling = ({ subject }: FigureClaim): FigureClaim["subject"]["words"] =>
    subject.words.filter(({ term, weight }) => !term.minor && weight >= WEIGHT.clause);
  const found = setting.sources
    .holding(claim.figure.value, setting.knowledge.rules.today)
    .find((each) => telling(claim).some((a) => telling(each.claim).some((b) => likeness(a.term, b.term) >= SYNONYM)));
  if (!found) return null;
  const { name, text, internal, firstLine = 1 } = found.source;
  if (internal && setting.audience === "external")
    return fail("internal_only", "This rests only on an internal source.", `Remove "${written(claim, setting)}".`);
  const { start, end } = found.claim.sentence;
  const line = Math.max(1, firstLine + text.slice(0, start).split("\n").length - 1);
  return pass("source", `Stated in ${name}.`, { evidence: { source: name, passage: text.slice(start, end), line } });
}

/** The `source` row of the verdict table. */
export function* groundInSources(
  claims: Iterable<Claim>,
  assessor: Assessor,
  setting: SourceSetting,
): Generator<Assessment> {
  for (const assessment of assessor.assessAll(claims)) {
    const { claim, judgement } = assessment;
    const isOpen = judgement.reason === "unverified" && claim.kind === "figure";
    const searched = [written(claim, setting), ...termsOfClaim(claim, setting.text).subject.map(([word]) => word)];
    yield { ...assessment, judgement: { ...((isOpen && judgeFigure(claim, setting)) || judgement), searched } };
  }
}
