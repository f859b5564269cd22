import Link from "next/link";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Time } from "@/components/ui/time";
import type { AuditEntry } from "@/lib/services/audit/get-audit-entry";
import { DetailValue } from "./detail-value";
import { plainWords, subjectPath, VIA_NAMES } from "./wording";

export function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }): ReactNode {
  const { seq, at, actorName, via, action, subjectType, subjectId, summary, detail, hash, previousHash } = entry;
  const details = detail && typeof detail === "object" ? Object.entries(detail) : [["Detail", detail] as const];
  const path = subjectPath(subjectType, subjectId);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Entry ${seq}`}
      description={<span className="wrap-anywhere">{summary}</span>}
    >
      <dl className="divide-y border-y">
        <Line name="Action">{plainWords(action)}</Line>
        <Line name="Who">{actorName}</Line>
        <Line name="Through">{VIA_NAMES[via] ?? via}</Line>
        <Line name="When">
          <Time value={at} format="datetime" />
        </Line>
        {details.map(([name, value]) => (
          <Line key={name} name={plainWords(name)}>
            <DetailValue value={value} />
          </Line>
        ))}
        <Line name="Hash">
          <code className="text-xs text-muted-foreground">{hash}</code>
        </Line>
        <Line name="Previous hash">
          <code className="text-xs text-muted-foreground">{previousHash}</code>
        </Line>
      </dl>
      <DialogFooter cancel="Done">
        {path && (
          <Button asChild variant="primary">
            <Link href={path}>Open the {plainWords(subjectType).toLowerCase()}</Link>
          </Button>
        )}
      </DialogFooter>
    </Dialog>
  );
}

function Line({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid gap-x-4 py-2 sm:grid-cols-[9rem_1fr]">
      <dt className="text-muted-foreground">{name}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </div>
  );
}
