import type { ReactNode } from "react";
import { AuditLog } from "@/components/audit/audit-log";
import { pageContext } from "@/lib/auth/request";
import { listAudit } from "@/lib/services/audit/list-audit";
import { listAuditFilters } from "@/lib/services/audit/list-audit-filters";

export const metadata = { title: "Audit" };

export default async function AuditPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const context = await pageContext("audit.read");
  return <AuditLog page={await listAudit(context, await searchParams)} filters={await listAuditFilters(context)} />;
}
