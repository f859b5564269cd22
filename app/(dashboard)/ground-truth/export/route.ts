import { currentContext } from "@/lib/auth/request";
import { describeFailure, today } from "@/lib/services/core";
import { exportGroundTruth } from "@/lib/services/truth/export-ground-truth";

export async function GET(request: Request): Promise<Response> {
  const context = await currentContext();
  if (!context) return new Response("Sign in to export the ground truth.", { status: 401 });
  const internal = new URL(request.url).searchParams.has("internal");
  try {
    const file = await exportGroundTruth(context, { internal });
    return new Response(`${JSON.stringify(file, null, 2)}\n`, {
      headers: {
        "content-type": "application/json; charset=utf-8",
        "content-disposition": `attachment; filename="ground-truth-${today(context)}${internal ? "" : "-public"}.json"`,
        "cache-control": "no-store",
      },
    });
  } catch (error) {
    const failure = describeFailure(error);
    if (failure?.code !== "forbidden") throw error;
    return new Response(failure.message, { status: 403 });
  }
}
