"use server";

import { runAction, type ActionResult } from "@/lib/auth/request";
import { streamed, type Streamed } from "@/lib/auth/streamed";
import { deleteSource } from "@/lib/services/sources/delete-source";
import { makeFact } from "@/lib/services/sources/make-fact";
import { markSource } from "@/lib/services/sources/mark-source";
import { uploadSource, type Upload, type UploadProgress } from "@/lib/services/sources/upload-source";
import type { Impact } from "@/lib/services/impact/with-impact";

export async function upload(
  file: File,
  options: { name: string; internal: boolean; replaces?: string },
): Promise<ActionResult<Streamed<UploadProgress, Upload>>> {
  return runAction(async (context) => {
    const content = new Uint8Array(await file.arrayBuffer());
    return streamed<UploadProgress, Upload>((onProgress) => uploadSource(context, { ...options, content, onProgress }));
  });
}

export async function mark(input: Parameters<typeof markSource>[1]): Promise<ActionResult<Impact>> {
  return runAction((context) => markSource(context, input), { refresh: true });
}

export async function remove(input: Parameters<typeof deleteSource>[1]): Promise<ActionResult<Impact>> {
  return runAction((context) => deleteSource(context, input), { refresh: true });
}

export async function keepAsFact(input: Parameters<typeof makeFact>[1]): Promise<ActionResult<"added" | "proposed">> {
  return runAction((context) => makeFact(context, input));
}
