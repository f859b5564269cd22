"use client";

import { useRouter } from "next/navigation";
import { useAction } from "@/components/ui/use-action";
import type { ActionResult } from "@/lib/auth/request";

const MAX_MEGABYTES = 100;

async function upload(transcript: File | string): Promise<ActionResult<string>> {
  const isFile = typeof transcript !== "string";
  // The server refuses it too, but only after the browser has begun to send it.
  if (isFile && transcript.size > MAX_MEGABYTES * 1024 * 1024) {
    return {
      ok: false,
      code: "too_large",
      message: `${transcript.name} is over the limit of ${MAX_MEGABYTES} MB for a transcript.`,
    };
  }
  const query = isFile ? `?${new URLSearchParams({ name: transcript.name })}` : "";
  const headers = { "Content-Type": "application/octet-stream" };
  const response = await fetch(`/runs/upload${query}`, { method: "POST", headers, body: transcript });
  return response.json();
}

/** Sends a transcript to be checked, and opens its report. */
export function useUpload({ inline }: { inline: boolean }): ReturnType<typeof useAction<[File | string], string>> {
  const router = useRouter();
  return useAction(upload, {
    inline,
    onSuccess(id) {
      router.push(`/runs/${id}`);
      // A failed run changes the count beside Review, which the layout holds.
      router.refresh();
    },
  });
}
