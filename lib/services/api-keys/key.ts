import { createHash, randomBytes } from "node:crypto";

export function newKey(): string {
  return `hg_${randomBytes(32).toString("base64url")}`;
}

/** A key is 256 random bits, so it needs none of a password hash's slowness. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}
