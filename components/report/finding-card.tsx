import type { ReactNode, Ref } from "react";
import type { Extraction, Note } from "@/lib/engine";
import { toneOf, verdictName } from "./finding";
import { Mark } from "./marked-text";
import { Evidence, ReportCard } from "./report-card";

/** Characters of the sentence to show on each side of a claim. */
const AROUND = 70;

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
      aside={`Line ${claim.line}`}
      aria-label={`${heading}: ${claim.value}`}
    >
      {onLocate ? (
        <button type="button" title="Show in the draft" onClick={onLocate} className="text-left text-sm leading-6">
          {sentence}
        </button>
      ) : (
        <p className="text-sm leading-6">{sentence}</p>
      )}
      <p className="text-muted-foreground">{claim.explanation}</p>
      {(claim.ground_truth_says || claim.formula) && (
        <Evidence
          rows={[
            ["About", claim.fact_name && <span title={claim.bound_by ?? undefined}>{claim.fact_name}</span>],
            ["Draft says", claim.value],
            ["Ground truth", claim.ground_truth_says && <b className="font-semibold">{claim.ground_truth_says}</b>],
            ["Worked out", claim.formula],
          ]}
        />
      )}
      {claim.suggested_fix && <p>{claim.suggested_fix}</p>}
      {claim.notes.map((note, index) => (
        <div key={index} className="flex flex-col items-start gap-2">
          <p>{note.message}</p>
          {noteAction?.(note)}
        </div>
      ))}
      {children && <div className="mt-0.5 flex flex-wrap gap-2 empty:hidden">{children}</div>}
    </ReportCard>
  );
}
