import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Page } from "@/lib/services/core";
import { Button } from "../button";

interface TablePagerProps {
  page: Page<unknown>;
  /** Left out when there is no such page. */
  onPrevious?: () => void;
  onNext?: () => void;
}

export function TablePager({ page, onPrevious, onNext }: TablePagerProps): ReactNode {
  const before = (page.page - 1) * page.size;
  const [first, last, total] = [before + 1, before + page.rows.length, page.total].map((n) => n.toLocaleString("en"));
  return (
    <div className="flex min-h-8 items-center justify-between text-[13px] text-muted-foreground">
      <p aria-live="polite" className="tabular-nums">
        {first}–{last} of {total}
        {page.more && "+"}
      </p>
      {(onPrevious || onNext) && (
        <div className="flex gap-1.5">
          <Button size="icon" aria-label="Previous page" disabled={!onPrevious} onClick={onPrevious}>
            <ChevronLeft />
          </Button>
          <Button size="icon" aria-label="Next page" disabled={!onNext} onClick={onNext}>
            <ChevronRight />
          </Button>
        </div>
      )}
    </div>
  );
}
