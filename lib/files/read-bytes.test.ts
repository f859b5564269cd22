import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { readBytes, readStream } from "./read-bytes";

const LIMIT = { bytes: 100_000, said: "100 KB" };

test("stops reading an endless stream at the limit", async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(1000);
  }
  await expect(readStream(endless(), "<stdin>", LIMIT)).rejects.toThrow("<stdin>: this is over the limit of 100 KB.");
});

test("names a missing file and a folder as the user gave them", async () => {
  await expect(readBytes(`${import.meta.dirname}/missing`, "missing", LIMIT)).rejects.toThrow("missing: no such file.");
  await expect(readBytes(tmpdir(), "here", { ...LIMIT, bytes: Infinity })).rejects.toThrow("here: this is a folder");
});
