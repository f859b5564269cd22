import { Option, type Command } from "commander";
import { ROLES, type Role } from "@/lib/services/core/permissions";

const tasks = (): Promise<typeof import("../admin/tasks")> => import("../admin/tasks");

export function addAdminCommand(program: Command): void {
  const admin = program.command("admin").description("look after the database at DATABASE_URL");

  admin
    .command("create-user")
    .description("create an account, with the password on standard input")
    .requiredOption("--email <email>", "what they sign in with")
    .addOption(new Option("--role <role>", "what they may do").choices(ROLES).makeOptionMandatory())
    .option("--name <name>", "how they are shown (default: the first part of the email)")
    .action(async (options: { email: string; role: Role; name?: string }) => (await tasks()).createUser(options));

  admin
    .command("reset-password")
    .description("set a new password, from standard input, and sign the person out everywhere")
    .requiredOption("--email <email>", "whose password")
    .action(async ({ email }: { email: string }) => (await tasks()).resetUserPassword(email));

  admin
    .command("create-key")
    .description("create an API key that acts with its owner's role, and print it, only this once")
    .requiredOption("--email <email>", "whose key it is")
    .option("--name <name>", "what it is for, as Settings lists it", "Made on the command line")
    .action(async (options: { email: string; name: string }) => (await tasks()).createApiKey(options));

  admin
    .command("import-truth")
    .description("replace the ground truth with a ground-truth file, keeping earlier versions")
    .argument("<file>", "JSON or YAML")
    .action(async (file: string) => (await tasks()).importTruthFile(file));

  admin
    .command("backup")
    .description("copy the database to a new file; safe while the server runs")
    .argument("<file>", "where to write it")
    .action(async (file: string) => (await tasks()).backUpTo(file));

  admin
    .command("verify-audit")
    .description("verify the audit log's hash chain; the exit status is 1 if it is broken")
    .action(async () => (await tasks()).verifyAuditLog());
}
