import { InputError } from "@/lib/engine";

const SIGNATURE = Buffer.from("d0cf11e0", "hex");
const ENCRYPTED_PART = Buffer.from("EncryptedPackage", "utf16le");

/** Office keeps both its old formats and any file with a password in one kind of container, which nothing here reads. */
export function refuseOfficeContainer(bytes: Uint8Array, name: string): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!file.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return;
  throw new InputError(
    file.includes(ENCRYPTED_PART)
      ? `${name}: this is encrypted with a password. Save a copy without one.`
      : `${name}: this is in an old Office format (.doc, .xls or .ppt). Save it as .docx, .xlsx or PDF.`,
  );
}
