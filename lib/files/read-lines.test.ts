import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { readLines } from "./read-lines";

async function linesOf(bytes: Buffer, chunkSize: number, maxLength = 100) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunkSize) }, (_, n) =>
    bytes.subarray(n * chunkSize, (n + 1) * chunkSize),
  );
  const lines = [];
  for await (const line of readLines(Readable.from(chunks), maxLength)) lines.push(line);
  return lines;
}

test.each(["utf8", "utf16le"])("splits %s at line feeds alone, wherever the chunks fall", async (encoding) => {
  expect(await linesOf(Buffer.from("\ufeffa€🙂\n\nb\u2028c", encoding), 3)).toEqual(["a€🙂", "", "b\u2028c"]);
});

test("gives null for a line past the limit, and goes on", async () => {
  expect(await linesOf(Buffer.from("ok\nfar too long\nok\n"), 4, 5)).toEqual(["ok", null, "ok"]);
});
