import Link from "next/link";
import type { ReactNode } from "react";
import { sourceHref } from "@/components/sources/source-href";
import { SourceText } from "@/components/sources/source-text";
import { Badge } from "@/components/ui/badge";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { PageBody, PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { orNotFound, pageContext } from "@/lib/auth/request";
import { SOURCE_FORMATS } from "@/lib/files/sources/formats";
import { viewSource } from "@/lib/services/sources/view-source";

export const metadata = { title: "Source" };

export default async function SourcePage({
  searchParams,
}: {
  searchParams: Promise<{ name: string; line?: string; page?: string }>;
}): Promise<ReactNode> {
  const asked = await searchParams;
  const source = await orNotFound(viewSource(await pageContext("sources.read"), asked));
  const { name, page, pages } = source;
  const turn = (label: string, to: number): ReactNode =>
    to >= 1 &&
    to <= pages && (
      <Button asChild size="sm">
        <Link href={`${sourceHref(name)}&page=${to}`}>{label}</Link>
      </Button>
    );
  return (
    <PageBody>
      <PageHeader
        title={name}
        back={{ href: "/sources", label: "Sources" }}
        description={
          <>
            {SOURCE_FORMATS[source.format].name}, shown as the checker reads it. Uploaded by {source.updatedByName},{" "}
            <Time value={source.updatedAt} />.
          </>
        }
        actions={source.internal && <Badge tone="warn">Internal</Badge>}
      />
      {source.warning && <Banner tone="warn">{source.warning}</Banner>}
      <Card className="py-3">
        <SourceText {...source} isCode={source.format === "json"} marked={Number(asked.line)} />
      </Card>
      {pages > 1 && (
        <nav aria-label="Pages" className="flex items-center gap-2 text-[13px] text-muted-foreground">
          <span className="mr-auto">
            Page {page} of {pages.toLocaleString("en-US")}
          </span>
          {turn("Previous", page - 1)}
          {turn("Next", page + 1)}
        </nav>
      )}
    </PageBody>
  );
}
