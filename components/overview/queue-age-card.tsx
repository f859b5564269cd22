import type { ReactNode } from "react";
import { countOf } from "@/components/ui/wording";
import type { QueueAge } from "@/lib/services/overview/queue-age";
import { BarListCard } from "./bar-list";

const AGES: [key: keyof QueueAge["byAge"], name: string][] = [
  ["underADay", "Under a day"],
  ["underThreeDays", "1 to 3 days"],
  ["underAWeek", "3 to 7 days"],
  ["longer", "Over a week"],
];

export function QueueAgeCard({ queue: { waiting, leaks, byAge } }: { queue: QueueAge }): ReactNode {
  const bars = AGES.map(([key, name]) => ({ key, name, value: byAge[key], says: countOf(byAge[key], "draft") }));
  return (
    <BarListCard
      title="Age of the queue"
      description="How long drafts have waited for a reviewer."
      empty="No drafts are waiting."
      bars={waiting > 0 ? bars : []}
      footnote={leaks > 0 && `${countOf(leaks, "draft")} would leak internal information.`}
    />
  );
}
