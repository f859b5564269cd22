import type { ReactNode } from "react";
import { RecheckBanner } from "@/components/impact/recheck-banner";
import { SourceLibrary } from "@/components/sources/source-library";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { pageContext } from "@/lib/auth/request";
import { can } from "@/lib/services/core";
import { followRechecks } from "@/lib/services/impact/follow-rechecks";
import { listSources } from "@/lib/services/sources/list-sources";

export const metadata = { title: "Sources" };

export default async function SourcesPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("sources.read");
  const page = await listSources(context, await searchParams);
  return (
    <PageBody>
      <PageHeader
        title="Sources"
        description="Transcripts, notes and exports that can support a claim. The ground truth outranks them."
      />
      <RecheckBanner waiting={await followRechecks(context)} />
      <SourceLibrary page={page} mayChange={can(context.actor, "sources.write")} />
    </PageBody>
  );
}
