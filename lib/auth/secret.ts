import { randomBytes } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { dataFolder } from "@/db/location";
import { InputError } from "@/lib/engine/input-error";

const SHORTEST_SECRET = 32;

/** The secret that signs sign-ins: AUTH_SECRET, or else one made at first start and kept beside the data. */
export function authSecret(): string {
  const given = process.env.AUTH_SECRET;
  if (given) return longEnough(given, "AUTH_SECRET");
  const file = path.join(/* turbopackIgnore: true */ dataFolder(), "auth-secret");
  if (!existsSync(file)) createSecretFile(file);
  return longEnough(readFileSync(file, "utf8").trim(), `The secret in ${file}`);
}

function longEnough(secret: string, name: string): string {
  if (secret.length < SHORTEST_SECRET) throw new InputError(`${name} must be at least ${SHORTEST_SECRET} characters.`);
  return secret;
}

/** Linking a finished file into place means that two servers starting together both read one whole secret. */
function createSecretFile(file: string): void {
  const draft = `${file}.${process.pid}`;
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600 });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
