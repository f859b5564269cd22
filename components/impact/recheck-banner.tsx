"use client";

import { RefreshCw } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { Banner } from "@/components/ui/banner";
import { countOf } from "@/components/ui/wording";

const REFRESH_MS = 3000;

/** Shown while drafts are re-checked in the background. It keeps the page up to date until they are done. */
export function RecheckBanner({ waiting }: { waiting: number }): ReactNode {
  const router = useRouter();
  const running = waiting > 0;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => router.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [running, router]);

  if (!running) return null;
  return (
    <Banner icon={RefreshCw} aria-live="off" title={`Re-checking after a change: ${countOf(waiting, "draft")} to go`}>
      More may turn out to be wrong. You can carry on working, or leave this page.
    </Banner>
  );
}
