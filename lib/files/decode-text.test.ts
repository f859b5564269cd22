import { describe, expect, test } from "vitest";
import { decodeText, encodeText } from "./decode-text";

const TEXT = "We raised €5M, “at last” 🙂\r\nCafé";
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("decodeText", () => {
  test.each([
    ["UTF-8", Buffer.from(TEXT), TEXT],
    ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`), TEXT],
    ["UTF-16 with a BOM", utf16(`\ufeff${TEXT}`), TEXT],
    ["UTF-16 with none", utf16(TEXT), TEXT],
    ["big-endian UTF-16 with a BOM", utf16(`\ufeff${TEXT}`).swap16(), TEXT],
    ["big-endian UTF-16 with none", utf16(TEXT).swap16(), TEXT],
    ["Windows-1252", Buffer.from("\x805M, \x93caf\xe9\x94", "latin1"), "€5M, “café”"],
    ["an empty file", Buffer.alloc(0), ""],
  ])("reads %s, and writes it back the same", (_, bytes, text) => {
    const decoded = decodeText(bytes, "draft.md");
    expect(decoded.text).toBe(text);
    expect(encodeText(decoded)).toEqual(bytes);
  });

  test.each([
    ["%PDF-1.7\n", "a PDF"],
    ["PK\x03\x04", "a Word, Excel or zip file"],
    ["text\0\0\0more", "binary data"],
    ["\x01\x02\x03\xff\x04", "binary data"],
    ["\xc2\xa35M and \xa36M", "mixes encodings"],
    ["\xff\xfeA\0B", "cut off"],
  ])("refuses %j", (latin1, cause) => {
    expect(() => decodeText(Buffer.from(latin1, "latin1"), "draft.md")).toThrow(new RegExp(`^draft\\.md: .*${cause}`));
  });

  test("does not write a character that the encoding lacks", () => {
    expect(encodeText({ text: "₹5M", encoding: "windows-1252", bom: false })).toBeNull();
  });
});
