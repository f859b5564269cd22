import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { decodeTranscript, TRANSCRIPT_LIMIT } from "@/lib/agent-runs/transcript/decode-transcript";
import { runAction } from "@/lib/auth/request";
import { assertWithin, readStream } from "@/lib/files/read-bytes";
import { saveRun } from "@/lib/services/agent-runs/save-run";
import { ForbiddenError } from "@/lib/services/core";

export const dynamic = "force-dynamic";

/** A transcript can be far larger than a server action's body may be. The reply has the shape of an action's. */
export async function POST(request: Request): Promise<Response> {
  const result = await runAction(async (context) => {
    // No form can send this type, so another site cannot post here with a visitor's cookie.
    if (request.headers.get("content-type") !== "application/octet-stream") {
      throw new ForbiddenError("Upload a transcript from the Agent runs page.");
    }
    const fileName = new URL(request.url).searchParams.get("name") ?? undefined;
    const name = fileName ?? "The transcript";
    assertWithin(TRANSCRIPT_LIMIT, Number(request.headers.get("content-length")), name);
    const body = request.body ? Readable.fromWeb(request.body as ReadableStream) : Readable.from([]);
    const transcript = decodeTranscript(await readStream(body, name, TRANSCRIPT_LIMIT), name);
    return (await saveRun(context, { transcript, fileName })).id;
  });
  return Response.json(result, { status: result.ok ? 201 : result.code === "signed_out" ? 401 : 400 });
}
