import { Readable } from "node:stream";
import { pageContext } from "@/lib/auth/request";
import { exportAudit } from "@/lib/services/audit/export-audit";
import { today } from "@/lib/services/core";

export const dynamic = "force-dynamic";

const MEDIA_TYPES = { csv: "text/csv", json: "application/json" };

export async function GET(request: Request): Promise<Response> {
  const context = await pageContext("audit.read");
  const query = Object.fromEntries(new URL(request.url).searchParams);
  const format = query.format === "json" ? "json" : "csv";
  const bytes = Readable.from(await exportAudit(context, { format, query }), { objectMode: false });
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: {
      "Content-Type": `${MEDIA_TYPES[format]}; charset=utf-8`,
      "Content-Disposition": `attachment; filename="audit-log-${today(context)}.${format}"`,
      "Cache-Control": "no-store",
    },
  });
}
