"use client";

import { X } from "lucide-react";
import dynamic from "next/dynamic";
import { useState, type ReactNode } from "react";
import { editFactAction } from "@/app/(dashboard)/ground-truth/actions";
import { Button } from "@/components/ui/button";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { Skeleton } from "@/components/ui/skeleton";
import type { FactEntry, Snapshot } from "@/lib/engine";
import type { FactView } from "@/lib/services/truth/fact-view";
import { useSave } from "../editing/use-save";
import { useEditor } from "../editor-context";
import { textOf } from "../wording";
import { Moment } from "./fact-marks";

// The chart library is large, and only this card needs it.
const SnapshotChart = dynamic(() => import("./snapshot-chart"), {
  ssr: false,
  loading: () => <Skeleton className="h-56" />,
});

const FIRST_SHOWN = 6;

export function SnapshotsCard({ fact, entry }: { fact: FactView; entry: FactEntry }): ReactNode {
  const { canEdit } = useEditor();
  const [showAll, setShowAll] = useState(false);
  const saving = useSave(editFactAction, { said: "Value removed", inline: false });
  const current: Snapshot | null = entry.value == null ? null : { value: entry.value, as_of: entry.as_of };
  const dayOf = new Map(fact.points.map(({ when, date }) => [when, date]));
  const orderOf = ({ as_of, period = "" }: Snapshot): string => as_of ?? dayOf.get(period) ?? period;
  const snapshots = [...(entry.history ?? []), ...(current ? [current] : [])]
    .sort((a, b) => orderOf(a).localeCompare(orderOf(b)))
    .reverse();

  function remove(snapshot: Snapshot): void {
    const without =
      snapshot === current
        ? { value: null, as_of: undefined }
        : { history: entry.history?.filter((kept) => kept !== snapshot) };
    saving.run({ key: fact.key, version: fact.version, section: fact.section, entry: { ...entry, ...without } });
  }

  return (
    <Card>
      <CardHeader
        title="Values over time"
        description={fact.points.length < 2 && "A chart appears once there are two dated figures."}
      />
      <CardBody className="flex flex-col gap-3">
        {fact.points.length > 1 && <SnapshotChart name={fact.name} points={fact.points} />}
        <ul aria-label="Recorded values" className="divide-y">
          {snapshots.slice(0, showAll ? undefined : FIRST_SHOWN).map((snapshot, index) => {
            const when = snapshot.period ?? snapshot.as_of ?? "No date";
            return (
              <li key={index} className="flex min-h-10 items-center gap-3">
                <span className="flex-1 text-muted-foreground">
                  <Moment value={when} />
                </span>
                <span className="min-w-0 font-medium wrap-anywhere tabular-nums">
                  {typeof snapshot.value === "number"
                    ? snapshot.value.toLocaleString("en", { maximumFractionDigits: 10 })
                    : textOf(snapshot.value) || "No value"}
                </span>
                {canEdit && (
                  <Button
                    variant="ghost"
                    size="icon"
                    aria-label={`Remove the value for ${when}`}
                    disabled={saving.pending}
                    onClick={() => remove(snapshot)}
                  >
                    <X />
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
        {!showAll && snapshots.length > FIRST_SHOWN && (
          <Button size="sm" className="self-start" onClick={() => setShowAll(true)}>
            Show all {snapshots.length}
          </Button>
        )}
      </CardBody>
    </Card>
  );
}
