import type { ReactNode, Ref } from "react";
import { SourcePassage } from "@/components/sources/source-passage";
import { withReadableDays } from "@/components/ui/wording";
import type { Extraction, Note } from "@/lib/engine";
import { toneOf, verdictName } from "./finding";
import { LabelChip } from "./label-chip";
import { LabelDetails } from "./label-details";
import { Mark } from "./marked-text";
import { Evidence, ReportCard } from "./report-card";

/** Characters of the sentence to show on each side of a claim. */
const AROUND = 70;

/** Advice with its buttons beside it, or under it when they do not fit. */
const ADVICE_ROW = "flex flex-wrap items-center gap-2 empty:hidden";

function Sentence({ claim }: { claim: Extraction }): ReactNode {
  const { context, value } = claim;
  const at = context.indexOf(value);
  const before = at < 0 ? "" : context.slice(0, at);
  const after = at < 0 ? "" : context.slice(at + value.length);
  return (
    <>
      {before.length > AROUND ? before.slice(-AROUND).replace(/^\S*\s/, "…") : before}
      <Mark tone={toneOf(claim)}>{value}</Mark>
      {after.length > AROUND ? after.slice(0, AROUND).replace(/\s\S*$/, "…") : after}
    </>
  );
}

/** The draft beside the ground truth. A formula is given once: here only if the explanation lacks it. */
function Comparison({ claim: { value, explanation, formula, ground_truth_says } }: { claim: Extraction }): ReactNode {
  const says = ground_truth_says === formula ? null : ground_truth_says;
  const working = formula && !explanation.includes(formula) ? formula : null;
  if (!says && !working) return null;
  return (
    <Evidence
      rows={[
        ["Draft says", value],
        ["Ground truth", says && <b className="font-semibold">{withReadableDays(says, value)}</b>],
        ["Worked out", working && withReadableDays(working, value)],
      ]}
    />
  );
}

interface FindingCardProps {
  claim: Extraction;
  active?: boolean;
  ref?: Ref<HTMLElement>;
  /** Makes the sentence a button that shows the claim in its text. */
  onLocate?: () => void;
  noteAction?: (note: Note) => ReactNode;
  /** Buttons, or anything else to put at the foot. */
  children?: ReactNode;
}

/** One claim: its sentence, the verdict, what the ground truth says, and the fix. */
export function FindingCard({ claim, onLocate, noteAction, children, ...frame }: FindingCardProps): ReactNode {
  const heading = verdictName(claim);
  const sentence = <Sentence claim={claim} />;
  return (
    <ReportCard
      {...frame}
      tone={toneOf(claim)}
      heading={heading}
      aside={
        <>
          <LabelChip label={claim.label} reason={claim.label_reason} verifyWith={claim.verify_with} />
          Line {claim.line}
        </>
      }
      aria-label={`${heading}: ${claim.value}`}
    >
      {onLocate ? (
        <button type="button" title="Show in the draft" onClick={onLocate} className="text-left text-sm leading-6">
          {sentence}
        </button>
      ) : (
        <p className="text-sm leading-6">{sentence}</p>
      )}
      <p className="text-muted-foreground" title={claim.bound_by ?? undefined}>
        {withReadableDays(claim.explanation, claim.value)}
      </p>
      <Comparison claim={claim} />
      {claim.evidence && <SourcePassage evidence={claim.evidence} />}
      {claim.notes.map((note, index) => (
        <div key={index} className={ADVICE_ROW}>
          <p className="grow basis-52">{withReadableDays(note.message, claim.value)}</p>
          {noteAction?.(note)}
        </div>
      ))}
      <div className={ADVICE_ROW}>
        {claim.suggested_fix && <p className="grow basis-52">{claim.suggested_fix}</p>}
        {children}
      </div>
      <LabelDetails claim={claim} />
    </ReportCard>
  );
}
