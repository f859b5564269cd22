"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { PageHeader } from "@/components/ui/page-header";
import { LinkTabs } from "@/components/ui/tabs";
import { useEditor } from "./editor-context";
import { ImpactBanner } from "./impact-banner";
import { ImportDialog } from "./import/import-dialog";
import { tabHref, TABS, type Tab } from "./links";
import { SampleBanner } from "./sample-banner";

const EXPORT = "/ground-truth/export";

export function TruthFrame({ tab, children }: { tab: Tab; children: ReactNode }): ReactNode {
  const { canEdit, counts, empty, sample, wrongDrafts } = useEditor();
  const tabs: Record<Tab, { label: string; count?: number; about: string }> = {
    dynamic: {
      label: "Dynamic",
      count: counts.dynamic,
      about: "Figures that change. Each keeps its dated values, and the latest one counts.",
    },
    static: {
      label: "Static",
      count: counts.static,
      about: "Names, people, prices and goals. They change only when an admin edits them.",
    },
    "anti-facts": {
      label: "Anti-facts",
      count: counts.antiFacts,
      about: "Values that a draft must never state as achieved, however close they are.",
    },
    quotes: {
      label: "Quotes",
      count: counts.quotes,
      about: "A quote in a draft must match one of these word for word, with the same speaker.",
    },
    proposals: {
      label: "Proposals",
      count: counts.openProposals || undefined,
      about: canEdit
        ? "What writers found missing while they checked a draft."
        : "What you have proposed, and what became of it.",
    },
    impact: {
      label: "Impact",
      count: wrongDrafts || undefined,
      about: "Approved and published drafts that a change has made wrong.",
    },
    changes: { label: "Changes", about: "Who changed what, when and why. Any version can be restored." },
  };
  return (
    <>
      <PageHeader
        title="Ground truth"
        description={`The facts that every draft is checked against.${canEdit ? "" : " Only admins can change them."}`}
        actions={
          <>
            {canEdit && <ImportDialog />}
            {!empty && <ExportButton />}
          </>
        }
      />
      <ImpactBanner besideList={tab === "impact"} />
      {sample && canEdit && <SampleBanner />}
      <div className="flex flex-col gap-3">
        <LinkTabs
          label="Parts of the ground truth"
          tabs={TABS.map((name) => ({ ...tabs[name], href: tabHref(name), active: name === tab }))}
        />
        <p className="text-[13px] text-muted-foreground">{tabs[tab].about}</p>
        {children}
      </div>
    </>
  );
}

function ExportButton(): ReactNode {
  const { canEdit } = useEditor();
  if (!canEdit) {
    return (
      <Button asChild>
        <a href={EXPORT} download>
          <Download /> Export
        </a>
      </Button>
    );
  }
  return (
    <Menu
      trigger={
        <Button>
          <Download /> Export
        </Button>
      }
    >
      <MenuItem asChild>
        <a href={`${EXPORT}?internal`} download>
          Everything
        </a>
      </MenuItem>
      <MenuItem asChild>
        <a href={EXPORT} download>
          Without internal values
        </a>
      </MenuItem>
    </Menu>
  );
}
