import { MAX_DRAFT_BYTES } from "@/lib/engine";
import { catchFailure, currentContext } from "@/lib/auth/request";
import { readStream } from "@/lib/files/read-bytes";
import { getWritingSources } from "@/lib/services/sources/get-writing-sources";

const DRAFT_LIMIT = { bytes: MAX_DRAFT_BYTES, said: "1 MB" };

/** A route, because a page's server actions take turns, and typing would wait on a save or a deep check. It changes nothing. */
export async function POST(request: Request): Promise<Response> {
  const context = await currentContext();
  if (!context) return new Response(null, { status: 401 });
  const result = await catchFailure(async () => {
    const body = request.body
      ? await readStream(request.body as unknown as AsyncIterable<Uint8Array>, "The draft", DRAFT_LIMIT)
      : "";
    const known = new URL(request.url).searchParams.get("known");
    return { ok: true, data: await getWritingSources(context, { text: body.toString(), known }) };
  });
  return Response.json(result, { status: result.ok ? 200 : result.code === "unexpected" ? 500 : 400 });
}
