"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { useEditor } from "./editor-context";
import { tabHref } from "./links";
import { counted } from "./wording";

export function ImpactBanner(): ReactNode {
  const { wrongDrafts } = useEditor();
  if (wrongDrafts === 0) return null;
  return (
    <Banner
      tone="warn"
      title={`${counted(wrongDrafts, "approved or published draft")} ${wrongDrafts === 1 ? "is" : "are"} now wrong`}
      actions={
        <Button asChild size="sm">
          <Link href={tabHref("impact")}>See what is wrong</Link>
        </Button>
      }
    />
  );
}
