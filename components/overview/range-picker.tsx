import Link from "next/link";
import type { ReactNode } from "react";
import type { Range } from "@/lib/services/overview/period";
import { RANGE_NAMES } from "./wording";

export function RangePicker({ range }: { range: Range }): ReactNode {
  return (
    <nav aria-label="Period" className="flex rounded-md border bg-muted p-0.5 text-[13px] font-medium">
      {Object.entries(RANGE_NAMES).map(([value, name]) => (
        <Link
          key={value}
          href={`/overview?range=${value}`}
          aria-current={value === range || undefined}
          className="flex h-7 items-center rounded-sm px-2.5 text-muted-foreground hover:text-foreground aria-[current]:bg-surface aria-[current]:text-foreground aria-[current]:shadow-xs"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}
