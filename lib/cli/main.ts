#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { InputError } from "@/lib/engine/input-error";
import manifest from "@/package.json";
import { addAdminCommand } from "./commands/admin";
import { addAgentCommand } from "./commands/agent";
import { addAskCommand } from "./commands/ask";
import { addCheckCommand } from "./commands/check";
import { addGenerateCommand } from "./commands/generate";
import { addJudgeCommand } from "./commands/judge";
import { addMcpCommand } from "./commands/mcp";
import { addPromptCommand } from "./commands/prompt";
import { addServeCommand } from "./commands/serve";
import { EXIT } from "./exit-status";

const program = new Command("hallucination-guard")
  .description("Checks every figure, name and quote in a draft against the fact it is about.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the options.")
  .exitOverride();

// Each command imports its heavy parts inside its action, so that `check` starts quickly.
addServeCommand(program);
addCheckCommand(program);
addPromptCommand(program);
addGenerateCommand(program);
addAskCommand(program);
addJudgeCommand(program);
addAgentCommand(program);
addMcpCommand(program);
addAdminCommand(program);

// A reader that stops early, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  // Status 1 means "blocked", so nothing else may end with it.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.clear : EXIT.badInput;
  if (error instanceof InputError) console.error(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
}
