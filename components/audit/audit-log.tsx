"use client";

import { Download, ShieldCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useState, type ReactNode } from "react";
import { openEntry, verifyChain } from "@/app/(dashboard)/audit/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem, MenuLabel } from "@/components/ui/menu";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { useAction } from "@/components/ui/use-action";
import type { AuditEntry } from "@/lib/services/audit/get-audit-entry";
import type { AuditLine } from "@/lib/services/audit/list-audit";
import type { AuditFilters } from "@/lib/services/audit/list-audit-filters";
import type { Verification } from "@/lib/services/audit/verify-audit";
import type { Page } from "@/lib/services/core";
import { AuditTable } from "./audit-table";
import { EntryDialog } from "./entry-dialog";

export function AuditLog({ page, filters }: { page: Page<AuditLine>; filters: AuditFilters }): ReactNode {
  const [chain, setChain] = useState<Verification | null>(null);
  const [entry, setEntry] = useState<AuditEntry | null>(null);
  const verify = useAction(verifyChain, { onSuccess: setChain });
  const open = useAction(openEntry, { onSuccess: setEntry });
  return (
    <PageBody>
      <PageHeader
        title="Audit"
        description="Who did what, and when. Entries cannot be changed, and each one seals the one before."
        actions={
          <>
            <ExportMenu />
            <Button variant="primary" loading={verify.pending} onClick={() => verify.run()}>
              {!verify.pending && <ShieldCheck />} Verify chain
            </Button>
          </>
        }
      />
      {chain && <ChainBanner chain={chain} onOpen={open.run} />}
      <AuditTable page={page} filters={filters} onOpen={open.run} />
      {entry && <EntryDialog entry={entry} onClose={() => setEntry(null)} />}
    </PageBody>
  );
}

function ExportMenu(): ReactNode {
  const shown = Object.fromEntries(useSearchParams());
  return (
    <Menu
      trigger={
        <Button>
          <Download /> Export
        </Button>
      }
    >
      <MenuLabel>All entries that match the filters</MenuLabel>
      {["csv", "json"].map((format) => (
        <MenuItem key={format} asChild>
          <a href={`/audit/export?${new URLSearchParams({ ...shown, format })}`} download>
            {format.toUpperCase()}
          </a>
        </MenuItem>
      ))}
    </Menu>
  );
}

function ChainBanner({ chain, onOpen }: { chain: Verification; onOpen: (seq: number) => void }): ReactNode {
  if (chain.intact) {
    return (
      <Banner tone="pass" title="The chain is intact">
        Every entry, up to number {chain.entries.toLocaleString("en")}, is as it was written. The last hash is{" "}
        <code className="text-xs">{chain.lastHash}</code>.
      </Banner>
    );
  }
  const show = (
    <Button size="sm" onClick={() => onOpen(chain.seq)}>
      Show entry {chain.seq}
    </Button>
  );
  return (
    <Banner tone="fail" title="The chain is broken" actions={show}>
      {chain.problem} From there on, the log cannot be trusted. Compare it with a backup.
    </Banner>
  );
}
