import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

/** In place of a page that cannot be shown. Unless it is given another way out, it leads to the Check page. */
export function DeadEnd({ children, ...words }: ComponentProps<typeof EmptyState>): ReactNode {
  return (
    <div className="pt-[12vh]">
      <EmptyState {...words}>
        {children ?? (
          <Button asChild>
            <Link href="/">Check a draft</Link>
          </Button>
        )}
      </EmptyState>
    </div>
  );
}
