import { InputError } from "@/lib/engine/input-error";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

export interface DecodedText {
  /** Without its byte-order mark, and with its line ends as they were. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

const BOMS: [Encoding, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, "a PDF"],
  [/^PK\x03\x04/, "a Word, Excel or zip file"],
  [/^\xd0\xcf\x11\xe0/, "an old or encrypted Word or Excel file"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image"],
];

/** Bytes 0x80 to 0x9F. Some releases of Node 20 decode this label as Latin-1, which loses "€" and curly quotes. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Text as editors and spreadsheets save it. `name` is for the error, which is thrown for anything binary. */
export function decodeText(bytes: Uint8Array, name: string): DecodedText {
  const opening = String.fromCharCode(...bytes.subarray(0, 8));
  const format = SIGNATURES.find(([signature]) => signature.test(opening))?.[1];
  if (format) throw new InputError(`${name}: this is ${format}, which is binary, not text. Save it as plain text.`);

  const { encoding, bom } = sniffEncoding(bytes);
  const strict = decodeStrictly(bytes, encoding);
  const decoded: DecodedText =
    strict === null
      ? { text: decodeWindows1252(bytes), encoding: "windows-1252", bom }
      : { text: strict, encoding, bom };

  const isBrokenUtf16 = strict === null && bom && encoding !== "utf-8";
  if (isBinary(decoded.text) && !isBrokenUtf16) throw new InputError(`${name}: this is binary data, not text.`);
  if (strict === null && (bom || holdsUtf8(bytes))) {
    throw new InputError(
      `${name}: this text is cut off or mixes encodings, so parts of it cannot be read. Save it again as UTF-8.`,
    );
  }
  return decoded;
}

/** The bytes of `text` in the form that `decodeText` found, or null if that encoding cannot hold it. */
export function encodeText({ text, encoding, bom }: DecodedText): Buffer | null {
  const marked = bom ? `\ufeff${text}` : text;
  if (encoding === "utf-8") return Buffer.from(marked, "utf8");
  if (encoding === "utf-16le") return Buffer.from(marked, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(marked, "utf16le").swap16();
  const narrowed = text.replace(/[^\0-\xff]/g, (character) =>
    WINDOWS_1252.includes(character) ? String.fromCharCode(0x80 + WINDOWS_1252.indexOf(character)) : character,
  );
  return /[^\0-\xff]/.test(narrowed) ? null : Buffer.from(narrowed, "latin1");
}

/** What the opening bytes say of the encoding. Anything that is not UTF-16 is first tried as UTF-8. */
export function sniffEncoding(bytes: Uint8Array): Omit<DecodedText, "text"> {
  const marked = BOMS.find(([, mark]) => mark.every((byte, at) => bytes[at] === byte));
  return { encoding: marked?.[0] ?? unmarkedUtf16(bytes) ?? "utf-8", bom: marked !== undefined };
}

/** In UTF-16, mostly Latin text has a zero in every other byte. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | null {
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, at) => (zeros[at % 2] += byte === 0 ? 1 : 0));
  const [even, odd] = zeros;
  if (Math.max(even, odd) < sample.length / 4 || Math.min(even, odd) >= sample.length / 10) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString("latin1")
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252[character.charCodeAt(0) - 0x80]);
}

/** Read as Windows-1252, the "£" and "€" of a mostly UTF-8 file would turn into other signs unnoticed. */
function holdsUtf8(bytes: Uint8Array): boolean {
  return /[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\x82][\x80-\xbf]/.test(Buffer.from(bytes).toString("latin1"));
}

function isBinary(text: string): boolean {
  if (text.includes("\0")) return true;
  const sample = text.slice(0, 8192);
  const controls = sample.match(/[\x01-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 1 && controls > sample.length / 50;
}
