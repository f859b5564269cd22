import Link from "next/link";
import type { ReactNode } from "react";
import { startWithSample } from "@/app/(dashboard)/actions";
import type { FindingTone } from "@/components/report/finding";
import { Mark } from "@/components/report/marked-text";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { useAction } from "@/components/ui/use-action";
import { UnsavedDrafts } from "./autosave/unsaved-drafts";
import { useSession } from "./session-context";

const LEGEND: [FindingTone, string, string][] = [
  ["fail", "Wrong", "It differs from the facts, or must not be said."],
  ["warn", "Unverified", "Nothing on file supports it."],
  ["info", "Has a note", "It passes, but is worth a look."],
  ["pass", "Passes", "It matches the fact that it is about."],
];

export function WelcomePanel({ sampleDraft }: { sampleDraft: string | null }): ReactNode {
  const { editor } = useSession();
  return (
    <>
      <UnsavedDrafts />
      <Card className="flex flex-col gap-4 p-5">
        <div>
          <h2 className="text-[15px] font-semibold tracking-tight">Check it before you send it</h2>
          <p className="mt-1 text-muted-foreground">
            As you write, each figure, name and quote is checked against your ground truth and underlined.
          </p>
        </div>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2.5 text-[13px]">
          {LEGEND.map(([tone, name, meaning]) => (
            <div key={tone} className="contents">
              <dt className="font-medium">
                <Mark tone={tone}>{name}</Mark>
              </dt>
              <dd className="text-muted-foreground">{meaning}</dd>
            </div>
          ))}
        </dl>
        {sampleDraft && !editor.state.readOnly && (
          <div className="flex flex-col items-start gap-3 border-t pt-4">
            <p className="text-muted-foreground">
              The sample is a post by an invented company. It has a wrong figure, a goal stated as achieved and a leaked
              client name.
            </p>
            <Button variant="primary" onClick={() => editor.replaceAll(sampleDraft)}>
              Try the sample draft
            </Button>
          </div>
        )}
      </Card>
    </>
  );
}

export function NoFactsNotice({ mayAddFacts }: { mayAddFacts: boolean }): ReactNode {
  const session = useSession();
  const sample = useAction(startWithSample, { onSuccess: () => void session.sync() });
  return (
    <Banner tone="info" title="The ground truth has no facts yet">
      <p>Until it has, there is nothing to check a claim against. {!mayAddFacts && "Ask an admin to add them."}</p>
      {mayAddFacts && (
        <div className="mt-2.5 flex flex-wrap gap-2">
          <Button asChild size="sm">
            <Link href="/ground-truth">Add your facts</Link>
          </Button>
          <Button size="sm" loading={sample.pending} onClick={() => sample.run()}>
            Load a sample company
          </Button>
        </div>
      )}
    </Banner>
  );
}
