import type { ReactNode } from "react";
import { LabelChip } from "@/components/report/label-chip";
import { Banner } from "@/components/ui/banner";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { HEADINGS, withheldNote, type Answer } from "@/lib/generate/ask/answer";

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-2">
      <h3 className="text-[13px] font-semibold text-muted-foreground">{heading}</h3>
      {children}
    </section>
  );
}

export function AnswerCard({ answer }: { answer: Answer }): ReactNode {
  const { form, warning, statements, open_points, next_step, withheld, model } = answer;
  const headings = HEADINGS[form];
  const said = statements.length > 0 && (
    <Part key="said" heading={headings.statements}>
      <ul className="flex flex-col gap-3">
        {statements.map(({ text, label, label_reason, verify_with }) => (
          <li key={text}>
            <p className="text-[15px] leading-6">
              <LabelChip label={label} /> {text}
            </p>
            <p className="mt-0.5 text-[13px] text-muted-foreground">
              {label_reason} {verify_with && verify_with !== next_step && `To verify: ${verify_with}`}
            </p>
          </li>
        ))}
      </ul>
    </Part>
  );
  const open = open_points.length > 0 && (
    <Part key="open" heading={headings.open_points}>
      <ul className="flex list-disc flex-col gap-1 pl-5">
        {open_points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </Part>
  );

  return (
    <Card role="region" aria-label="Answer">
      <CardHeader title={headings.form} actions={form !== "standard" && <LabelChip label={answer.label} />} />
      <CardBody className="flex flex-col gap-5 wrap-anywhere">
        {warning && <Banner tone="warn">{warning}</Banner>}
        {form === "dont_know" ? [open, said] : [said, open]}
        {next_step && <Part heading={headings.next_step}>{next_step}</Part>}
      </CardBody>
      <p className="border-t px-5 py-3 text-xs text-muted-foreground">
        Written by {model}, and checked against the ground truth. {withheldNote(withheld)}
      </p>
    </Card>
  );
}
