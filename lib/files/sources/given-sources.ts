import { InputError, type SourceText } from "@/lib/engine";
import { assertWithin } from "../read-bytes";
import { SOURCE_LIMIT } from "./formats";
import { isTranscript, readTranscript } from "./read-transcript";

/** Sources that a program gives as `[{ name, text, internal? }]`. A subtitle file among them is read as a transcript. */
export function readGivenSources(given: unknown): SourceText[] {
  if (!Array.isArray(given)) throw new InputError('"sources" must be a list of {"name", "text"}.');
  return given.map((source: Partial<Record<keyof SourceText, unknown>> | null, at): SourceText => {
    const { name = `source ${at + 1}`, text, internal = false } = source ?? {};
    if (typeof name !== "string" || typeof text !== "string" || typeof internal !== "boolean") {
      throw new InputError(
        `"sources", item ${at + 1}: "name" and "text" must be strings, and "internal" true or false.`,
      );
    }
    assertWithin(SOURCE_LIMIT, Buffer.byteLength(text), name);
    const plain = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
    return { name, internal, text: isTranscript(plain) ? readTranscript(plain, name) : plain };
  });
}
