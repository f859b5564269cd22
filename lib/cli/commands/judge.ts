import type { Command } from "commander";
import type { JudgeFlags } from "../judge/judge-file";
import { modelOption } from "../model/model-options";
import { asOfOption, formatOption, truthOption } from "../options";

export function addJudgeCommand(program: Command): void {
  program
    .command("judge")
    .description("search a folder of documents for each specific of a report, and say what was not found")
    .argument("<file>", "the report; - is standard input")
    .option("--workspace <dir>", "the folder of sources; with none, the judge abstains")
    .addOption(truthOption())
    .addOption(asOfOption())
    .addOption(formatOption("yaml", "json"))
    .option("--no-selfcheck", "do not sample a model, even if ANTHROPIC_API_KEY is set")
    .addOption(modelOption())
    .addHelpText("after", "\nExit status: 0 pass or conditional, 1 fail or abstain, 2 bad input.")
    .action(async (file: string, flags: JudgeFlags) => {
      const { judgeFile } = await import("../judge/judge-file");
      process.exitCode = await judgeFile(file, flags);
    });
}
