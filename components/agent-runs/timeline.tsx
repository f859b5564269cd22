import { clsx } from "clsx";
import { Bot, ChevronRight, Settings2, Terminal, User } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { Mark } from "@/components/report/marked-text";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { LinkTabs } from "@/components/ui/tabs";
import { countOf } from "@/components/ui/wording";
import type { TimelineStep } from "@/lib/agent-runs/timeline";
import type { RunView, ShownEntry } from "@/lib/services/agent-runs/get-run";
import { ClaimCard } from "./claim-card";
import { CLAIM_STATUSES, messageName, SEVERITY_TONES, SIGNAL_NAMES } from "./names";

const SPEAKERS = {
  system: { name: "System", Icon: Settings2 },
  user: { name: "Person", Icon: User },
  assistant: { name: "Agent", Icon: Bot },
  tool: { name: "Tools", Icon: Terminal },
};

const SUMMARY =
  "flex cursor-pointer list-none items-center gap-2 rounded-md text-[13px] [&::-webkit-details-marker]:hidden";
const CHEVRON = "size-3.5 shrink-0 text-muted-foreground transition-transform group-open:rotate-90";

export function Timeline({
  view: { run, entries, show, page, pages, failingMessages, leftOut },
}: {
  view: RunView;
}): ReactNode {
  const href = (show: RunView["show"], page = 1): string =>
    `/runs/${run.id}?show=${show}${page > 1 ? `&page=${page}` : ""}`;
  const tabs = [
    { href: href("all"), label: "Whole run", active: show === "all" },
    { href: href("failures"), label: "Messages that fail", count: failingMessages, active: show === "failures" },
  ];
  return (
    <section aria-labelledby="timeline" className="flex flex-col gap-4">
      <h2 id="timeline" className="text-[15px] font-semibold tracking-tight">
        Timeline
      </h2>
      {failingMessages > 0 && <LinkTabs label="What the timeline shows" tabs={tabs} className="-mt-2" />}
      {leftOut > 0 && (
        <p className="text-[13px] text-muted-foreground">
          The whole run was checked. It is long, so {countOf(leftOut, "message")} in the middle were not kept.
        </p>
      )}
      <ol>
        {entries.map((entry) => (
          <Entry key={entry.message} entry={entry} />
        ))}
      </ol>
      {pages > 1 && (
        <nav
          aria-label="Pages of the timeline"
          className="flex items-center justify-end gap-2 text-[13px] text-muted-foreground"
        >
          Page {page} of {pages}
          {page > 1 && (
            <Button asChild size="sm">
              <Link href={href(show, page - 1)}>Earlier</Link>
            </Button>
          )}
          {page < pages && (
            <Button asChild size="sm">
              <Link href={href(show, page + 1)}>Later</Link>
            </Button>
          )}
        </nav>
      )}
    </section>
  );
}

function Entry({ entry }: { entry: ShownEntry }): ReactNode {
  const { message, role, text, steps, claims, signals } = entry;
  const { name, Icon } = SPEAKERS[steps.length && !text ? "tool" : role];
  return (
    <li className="group/entry flex gap-3">
      <div className="flex flex-col items-center">
        <span className="grid size-7 shrink-0 place-items-center rounded-full border bg-surface text-muted-foreground">
          <Icon className="size-3.5" />
        </span>
        <span className="w-px flex-1 bg-border group-last/entry:hidden" />
      </div>
      <div
        className={clsx(
          "grid min-w-0 flex-1 content-start gap-x-6 gap-y-3 pb-5",
          claims.length > 0 && "lg:grid-cols-2",
        )}
      >
        <div className="flex min-w-0 flex-col gap-1.5">
          <p className="flex min-h-7 flex-wrap items-center gap-2 text-[13px]">
            <span className="font-medium">{name}</span>
            <span className="text-muted-foreground">{messageName(message)}</span>
            {[...new Map(signals.map(({ kind, severity }) => [kind, severity]))].map(([kind, severity]) => (
              <Badge key={kind} tone={SEVERITY_TONES[severity]}>
                {SIGNAL_NAMES[kind]}
              </Badge>
            ))}
          </p>
          {text &&
            (role === "system" ? <Folded summary="Instructions to the agent">{text}</Folded> : <Said entry={entry} />)}
          {steps.map((step, index) => (
            <Step key={index} step={step} />
          ))}
        </div>
        {claims.length > 0 && <Claims claims={claims} />}
      </div>
    </li>
  );
}

/** Claims are excerpts in the order of the text, so each is found after the one before. */
function Said({ entry: { text, claims } }: { entry: ShownEntry }): ReactNode {
  const parts: ReactNode[] = [];
  let from = 0;
  for (const [index, claim] of claims.entries()) {
    const start = text.indexOf(claim.text, from);
    if (start < 0) continue;
    const { name, tone } = CLAIM_STATUSES[claim.status];
    parts.push(
      text.slice(from, start),
      <Mark key={index} tone={tone} title={name}>
        {claim.text}
      </Mark>,
    );
    from = start + claim.text.length;
  }
  return (
    <div className="leading-7 wrap-anywhere whitespace-pre-wrap">
      {parts}
      {text.slice(from)}
    </div>
  );
}

function Claims({ claims }: Pick<ShownEntry, "claims">): ReactNode {
  const cards = (isVerified: boolean): ReactNode[] =>
    claims
      .filter(({ status }) => (status === "VERIFIED") === isVerified)
      .map((claim, index) => <ClaimCard key={index} claim={claim} />);
  const verified = cards(true);
  return (
    <div className="flex min-w-0 flex-col gap-2">
      {cards(false)}
      {verified.length > 0 && (
        <details className="group" open={claims.length === 1}>
          <summary className={clsx(SUMMARY, "h-7 text-muted-foreground")}>
            <ChevronRight className={CHEVRON} /> {countOf(verified.length, "verified claim")}
          </summary>
          <div className="mt-1 flex flex-col gap-2">{verified}</div>
        </details>
      )}
    </div>
  );
}

function Step({ step: { call, output, failed } }: { step: TimelineStep }): ReactNode {
  const summary = (
    <>
      <code className="min-w-0 flex-1 truncate font-mono text-xs group-open:wrap-anywhere group-open:whitespace-pre-wrap">
        {call}
      </code>
      {failed && <Badge tone="fail">Failed</Badge>}
    </>
  );
  return (
    <Folded summary={summary} open={failed}>
      {output || "Nothing was printed."}
    </Folded>
  );
}

function Folded({ summary, open, children }: { summary: ReactNode; open?: boolean; children: string }): ReactNode {
  return (
    <details open={open} className="group rounded-md border bg-surface">
      <summary className={clsx(SUMMARY, "min-h-9 px-3 py-1.5")}>
        <ChevronRight className={CHEVRON} /> {summary}
      </summary>
      <pre className="border-t px-3 py-2 font-mono text-xs leading-5 wrap-anywhere whitespace-pre-wrap text-muted-foreground">
        {children}
      </pre>
    </details>
  );
}
