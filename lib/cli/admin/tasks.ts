import path from "node:path";
import { InputError } from "@/lib/engine";
import { readBytes } from "@/lib/files/read-bytes";
import { TRUTH_FILE_LIMIT } from "@/lib/files/truth/read-truth";
import { createKey } from "@/lib/services/api-keys/create-key";
import { verifyAudit } from "@/lib/services/audit/verify-audit";
import type { Role } from "@/lib/services/core";
import { backUp } from "@/lib/services/operation/back-up";
import { isRemoteDatabase } from "@/lib/services/operation/open-as-operator";
import { createPerson } from "@/lib/services/people/create-person";
import { resetPassword } from "@/lib/services/people/reset-password";
import { importTruth } from "@/lib/services/truth/import-truth";
import { EXIT } from "../exit-status";
import { userPath } from "../user-input";
import { asOperator } from "./as-operator";
import { readPassword } from "./read-password";

export async function createUser(details: { email: string; role: Role; name?: string }): Promise<void> {
  const password = await readPassword();
  const { email, role } = await asOperator({ create: true }, (operator) =>
    createPerson(operator, { ...details, password }),
  );
  console.log(`Created the ${role} account of ${email}.`);
}

export async function resetUserPassword(email: string): Promise<void> {
  const password = await readPassword();
  await asOperator({ create: false }, (operator) => resetPassword(operator, { email, password }));
  console.log(`Reset the password of ${email}.`);
}

export async function createApiKey(details: { email: string; name: string }): Promise<void> {
  const { key } = await asOperator({ create: false }, (operator) => createKey(operator, details));
  console.log(key);
}

export async function importTruthFile(file: string): Promise<void> {
  const upload = { name: path.basename(file), content: await readBytes(userPath(file), file, TRUTH_FILE_LIMIT) };
  const { added, changed, removed, unchanged, nowWrong } = await asOperator({ create: true }, (operator) =>
    importTruth(operator, upload),
  );
  console.log(`Imported ${file}: ${added} added, ${changed} changed, ${removed} removed, ${unchanged} unchanged.`);
  for (const { title } of nowWrong) console.log(`Now wrong: ${title}`);
}

export async function backUpTo(file: string): Promise<void> {
  if (isRemoteDatabase())
    throw new InputError("DATABASE_URL is a remote database. Back it up with that server's own tools.");
  await asOperator({ create: false }, (operator) => backUp(operator, { file: userPath(file) }));
  console.log(`Backed up to ${file}.`);
}

export async function verifyAuditLog(): Promise<void> {
  const chain = await asOperator({ create: false }, (operator) => verifyAudit(operator));
  if (chain.intact) {
    console.log(`The chain is intact.\nEntries: ${chain.entries}\nLast hash: ${chain.lastHash}`);
  } else {
    console.log(`The chain is broken. ${chain.problem}`);
    process.exitCode = EXIT.blocked;
  }
}
