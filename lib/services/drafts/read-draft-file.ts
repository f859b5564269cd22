import { z } from "zod";
import { InputError } from "@/lib/engine";
import { assertCheckable } from "@/lib/engine/text/draft-limits";
import { decodeText } from "@/lib/files/decode-text";
import { readDocx } from "@/lib/files/sources/read-docx";
import { defineVerb } from "../core";

/** The text of a dropped .docx, .md or .txt file. Nothing is stored. */
export const readDraftFile = defineVerb({
  permission: "drafts.write",
  input: z.instanceof(File, { error: "Choose a file." }),
  async run(_ctx, file): Promise<string> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const text = /\.docx$/i.test(file.name) ? await readDocx(bytes, file.name) : decodeText(bytes, file.name).text;
    try {
      assertCheckable(text);
    } catch (error) {
      if (error instanceof InputError) error.message = `${file.name}: ${error.message}`;
      throw error;
    }
    return text;
  },
});
