import JSZip from "jszip";
import { expect, test } from "vitest";
import { guardArchive, MAX_UNPACKED_BYTES } from "./guard-archive";

function archiveOf(parts) {
  const zip = new JSZip();
  for (const [path, content] of Object.entries(parts)) zip.file(path, content as Buffer);
  return zip.generateAsync({ type: "nodebuffer", compression: "DEFLATE", compressionOptions: { level: 1 } });
}

test("an ordinary archive gives the paths of its parts", async () => {
  expect(await guardArchive(await archiveOf({ "word/document.xml": "<a/>" }), "a.docx")).toEqual(["word/document.xml"]);
});

test("an archive that unpacks past the limit is refused, whatever size it declares", async () => {
  const archive = await archiveOf({ "word/document.xml": Buffer.alloc(MAX_UNPACKED_BYTES * 1.2) });
  archive.writeUInt32LE(10, archive.lastIndexOf("PK\x01\x02") + 24);
  await expect(guardArchive(archive, "a.docx")).rejects.toThrow(
    "a.docx: this unpacks to more than the limit of 100 MB.",
  );
});

test("an archive that is cut off says so", async () => {
  const archive = await archiveOf({ "word/document.xml": "<a/>" });
  await expect(guardArchive(archive.subarray(0, 60), "a.docx")).rejects.toThrow("damaged or cut off");
});
