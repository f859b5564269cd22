"use client";

import { LoaderCircle } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Writing } from "./use-writing";

function statusOf({ phase, second }: Writing): string {
  if (phase === "checking") return "Checking it against the ground truth…";
  if (phase === "ended") return "Not finished";
  return second ? "The first attempt failed its check. Writing it once more…" : "Writing…";
}

/** A model's text as it arrives: plain, and marked as unchecked. */
export function LiveText({ writing }: { writing: Writing }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo({ top: box.current.scrollHeight });
  }, [writing.text]);

  return (
    <div className="rounded-lg border">
      <div className="flex items-center justify-between gap-3 border-b px-3.5 py-2">
        <p role="status" className="flex items-center gap-2 text-[13px] text-muted-foreground">
          {writing.phase !== "ended" && <LoaderCircle className="size-3.5 shrink-0 animate-spin" />}
          {statusOf(writing)}
        </p>
        <Badge tone="warn">Unchecked</Badge>
      </div>
      <div
        ref={box}
        role="region"
        aria-label="Unchecked text"
        tabIndex={0}
        className="max-h-[45vh] min-h-32 overflow-y-auto px-3.5 py-3 leading-7 wrap-anywhere whitespace-pre-wrap"
      >
        {writing.text}
      </div>
    </div>
  );
}
