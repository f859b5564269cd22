import { Plus } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { DraftsTable } from "@/components/drafts/drafts-table";
import { RecheckBanner } from "@/components/impact/recheck-banner";
import { Button } from "@/components/ui/button";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { pageContext } from "@/lib/auth/request";
import { listDrafts } from "@/lib/services/drafts/list-drafts";
import { followRechecks } from "@/lib/services/impact/follow-rechecks";

export const metadata = { title: "Drafts" };

export default async function DraftsPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("drafts.read");
  const page = await listDrafts(context, await searchParams);
  return (
    <PageBody>
      <PageHeader
        title="Drafts"
        description="Everything the team has written, and where it stands."
        actions={
          <Button asChild variant="primary">
            <Link href="/">
              <Plus /> New draft
            </Link>
          </Button>
        }
      />
      <RecheckBanner waiting={await followRechecks(context)} />
      <DraftsTable page={page} />
    </PageBody>
  );
}
