import JSZip from "jszip";
import { describe, expect, test } from "vitest";
import { MAX_SOURCE_BYTES } from "./formats";
import { readSource } from "./read-source";
import { fixture } from "./testing/fixture";

const read = (name) => readSource(fixture(name), name);
const textOf = async (name, content) => (await readSource(Buffer.from(content), name)).text;
const squeezed = (text) => text.replace(/ +/g, " ");

describe("files saved by real programs", () => {
  test.each(["docx", "pdf", "html", "md"])("a .%s keeps its headings, sentences and table", async (extension) => {
    const text = squeezed((await read(`board-notes.${extension}`)).text);
    expect(text).toContain("## Results\n");
    expect(text).toContain("Leeds now handles 12,400 parcels a day");
    expect(text).toContain("in thousands of dollars\n\n| Region | Q2 2026 | Q3 2026 |\n");
    expect(text).toContain("| South and the offshore islands | 388 | 402 |\n| West | | 97 |");
    expect(text).toContain("€29 a pallet");
  });

  test("a Word document keeps its links, and ties a footnote to its sentence", async () => {
    const { text } = await read("board-notes.docx");
    expect(text).toContain("[price list](https://example.com/prices)");
    expect(text).toMatch(/last year\.\[\^1\][^]*\n\[\^1\]: Harbour Institute, Freight Outlook 2026\.$/);
  });

  test("a PDF keeps columns of prose apart, and a wrapped cell in its row", async () => {
    const { text } = await read("depot-review.pdf");
    expect(text).toContain("on every working day of the year.\n\nThe Hull depot opened in July and has 17 vans.");
    expect(text).toContain("| Repairs to vans and to depot buildings | 88 | (12) |\n| Tolls |  | 45 |");
    expect(text).toContain("We run 3¹ depots.");
  });

  test.each(["fleet.xlsx", "fleet.csv"])("%s becomes a table under its title", async (name) => {
    expect((await read(name)).text).toContain(
      "Fleet report (invented)\n\n| Depot | Vans | On-time rate | Revenue | Opened |\n| - | - | - | - | - |\n" +
        "| Leeds | 42 | 96.50% | $465,000.00 | 2024-03-01 |",
    );
  });

  test.each(["call.vtt", "call.srt"])("%s becomes each speaker's turns", async (name) => {
    expect(await read(name)).toEqual({
      format: "transcript",
      text:
        "Maya Okafor: We cut our loading time by 35% in the first month.\n\n" +
        "Tom Reyes: How many vans do you run?\n\nMaya Okafor: 42",
    });
  });

  test("plain text reads the same as Windows saves it", async () => {
    const { text } = await read("board-notes.txt");
    expect(text).toContain("€29 a pallet");
    expect(await textOf("a.txt", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"))).toBe(text);
  });

  test("the content decides the format, whatever the name", async () => {
    expect((await readSource(fixture("board-notes.docx"), "notes.pdf")).format).toBe("docx");
    expect((await readSource(fixture("call.srt"), "call.txt")).format).toBe("transcript");
  });
});

describe("transcripts", () => {
  test("Teams' voices, cue names and notes are read", async () => {
    const vtt = `WEBVTT\n\nNOTE made up\n\n3f2a/5-0\n00:01.000 --> 00:02.000\n<v Maya Okafor>R&amp;D is</v>\n
3f2a/6-0\n00:02.000 --> 00:03.000 align:start\n<v Maya Okafor>Plan B: done.</v>\n\n00:03.000 --> 00:04.000\n<v Tom>Yes.`;
    expect(await textOf("a.vtt", vtt)).toBe("Maya Okafor: R&D is Plan B: done.\n\nTom: Yes.");
  });

  test("words after a change of speaker are not given to the one before", async () => {
    const srt = "1\n00:00:01,000 --> 00:00:02,000\nMaya: Hello.\n2\n00:00:02,000 --> 00:00:03,000\n>> We have 9 vans.";
    expect(await textOf("a.srt", srt)).toBe("Maya: Hello.\n\nWe have 9 vans.");
  });
});

describe("spreadsheets", () => {
  test("decimal commas become points", async () => {
    const text = await textOf("a.csv", "Depot;Rate;Revenue;Opened\nLeeds;96,5 %;1.250;01.03.2024");
    expect(text).toContain("| Leeds | 96.5 % | 1,250 | 01.03.2024 |");
  });

  test("a second table keeps its own heading, and a mere gap does not start one", async () => {
    const text = await textOf("a.csv", "Depot,Vans\nLeeds,42\n,\nHull,17\n,\nCosts,\nItem,2026\nFuel,9");
    expect(text).toContain("| Leeds | 42 |\n| Hull | 17 |\n\nCosts\n\n| Item | 2026 |\n| - | - |\n| Fuel | 9 |");
  });

  test("lines above the heading are not taken for it, and a row of units joins it", async () => {
    expect(await textOf("a.csv", "Exported,12 May\nDepot,Vans,Revenue\n,-,$K\nLeeds,1 200,9")).toBe(
      "Exported: 12 May\n\n| Depot | Vans | Revenue ($K) |\n| - | - | - |\n| Leeds | 1,200 | 9 |",
    );
  });

  test("a heading in two rows becomes one", async () => {
    const text = await textOf("a.csv", "Depot,Revenue,,Cost,\n,2025,2026,2025,2026\nLeeds,1,2,3,4");
    expect(text).toContain("| Depot | Revenue 2025 | Revenue 2026 | Cost 2025 | Cost 2026 |");
  });
});

test("JSON is kept as it is, and JSON Lines becomes a list", async () => {
  const json = JSON.stringify({ depots: [{ name: "Leeds", vans: 42 }] }, null, 2);
  expect(await textOf("a.json", json)).toBe(json);
  expect(await textOf("a.jsonl", '{"vans":42}\n{"vans":17}\n')).toBe('[{"vans":42},\n{"vans":17}]');
});

describe("what cannot be read names its cause", () => {
  const container = Buffer.from("d0cf11e0a1b11ae1", "hex");

  test.each([
    ["scanned.pdf", fixture("scanned.pdf"), "probably a scan"],
    ["locked.pdf", fixture("locked.pdf"), "encrypted with a password"],
    ["cut.pdf", fixture("board-notes.pdf").subarray(0, 900), "damaged or cut off"],
    ["cut.docx", fixture("board-notes.docx").subarray(0, 900), "damaged or cut off"],
    ["words.xlsx", Buffer.from("only words"), "not the kind of file that its name says"],
    ["locked.docx", Buffer.concat([container, Buffer.from("EncryptedPackage", "utf16le")]), "encrypted"],
    ["old.doc", container, "old Office format"],
    ["photo.png", Buffer.from("89504e470d0a1a0a", "hex"), "an image"],
    ["empty.md", Buffer.from(" \n"), "empty"],
    ["cut.json", Buffer.from('{\n"vans": 42,\n}'), "line 3: this is not valid JSON"],
    ["words.vtt", Buffer.from("WEBVTT\n"), "no timed captions"],
    ["huge.txt", Buffer.alloc(MAX_SOURCE_BYTES + 1, "a"), "limit of 25 MB"],
  ])("%s", async (name, bytes, cause) => {
    await expect(readSource(bytes, name)).rejects.toThrow(new RegExp(`^${name}.*${cause}`));
  });

  test("another kind of archive", async () => {
    const slides = await new JSZip().file("ppt/presentation.xml", "<a/>").generateAsync({ type: "nodebuffer" });
    await expect(readSource(slides, "deck.pptx")).rejects.toThrow("deck.pptx: this kind of file is not read.");
  });

  test("a PDF that is scanned in part is read, with a warning", async () => {
    const { text, warning } = await read("partly-scanned.pdf");
    expect(text).toContain("17 vans");
    expect(warning).toBe("No text was found on page 2, which may be scanned.");
  });
});
