import { sniffEncoding } from "./decode-text";

/**
 * The lines of a UTF-8 or UTF-16 stream, as they arrive. Only a line feed ends one, since JSON text may hold U+2028.
 * A line longer than `maxLength` is not kept: null stands for it.
 */
export async function* readLines(stream: AsyncIterable<Uint8Array>, maxLength: number): AsyncGenerator<string | null> {
  let decoder: TextDecoder | undefined;
  let line: string | null = "";
  const extended = (more: string): string | null =>
    line === null || line.length + more.length > maxLength ? null : line + more;

  for await (const chunk of stream) {
    decoder ??= new TextDecoder(sniffEncoding(chunk).encoding);
    const pieces = decoder.decode(chunk, { stream: true }).split("\n");
    for (const piece of pieces.slice(0, -1)) {
      yield extended(piece);
      line = "";
    }
    line = extended(pieces[pieces.length - 1]);
  }
  line = extended(decoder?.decode() ?? "");
  if (line !== "") yield line;
}
