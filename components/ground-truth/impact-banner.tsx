"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { RecheckBanner } from "@/components/impact/recheck-banner";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { countOf } from "@/components/ui/wording";
import { useEditor } from "./editor-context";
import { tabHref } from "./links";

export function ImpactBanner({ besideList = false }: { besideList?: boolean }): ReactNode {
  const { wrongDrafts, rechecking } = useEditor();
  if (rechecking > 0) return <RecheckBanner waiting={rechecking} />;
  if (wrongDrafts === 0 || besideList) return null;
  return (
    <Banner
      tone="warn"
      title={`${countOf(wrongDrafts, "approved or published draft")} ${wrongDrafts === 1 ? "is" : "are"} now wrong`}
      actions={
        <Button asChild size="sm">
          <Link href={tabHref("impact")}>See what is wrong</Link>
        </Button>
      }
    />
  );
}
