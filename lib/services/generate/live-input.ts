import { z } from "zod";
import type { Progress } from "@/lib/generate";

/** How a caller in this process follows a model's writing, and stops it. */
export const liveInput = z.object({
  onProgress: z.custom<(progress: Progress) => void>((value) => typeof value === "function").optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

export type LiveInput = z.input<typeof liveInput>;
