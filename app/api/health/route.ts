import { visitorContext } from "@/lib/services/core";
import { isHealthy } from "@/lib/services/operation/is-healthy";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const ok = await isHealthy(visitorContext());
  return Response.json(
    { ok, status: ok ? "ok" : "unavailable" },
    { status: ok ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
