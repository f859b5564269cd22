import { z } from "zod";

export const uploadInput = z.object({
  /** The file's name, for messages, and to tell its format. */
  name: z.string().trim().min(1).max(1000),
  content: z
    .union([z.string(), z.custom<Uint8Array>((value) => value instanceof Uint8Array)])
    .transform((content) => (typeof content === "string" ? Buffer.from(content) : content)),
});
