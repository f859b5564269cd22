import { Option, type Command } from "commander";
import type { CheckFlags } from "../check/checker";
import { deepOption, modelOption } from "../model/model-options";
import { asOfOption, audienceOption, formatOption, requireTruthOrSource, sourceOption, truthOption } from "../options";

export function addCheckCommand(program: Command): void {
  program
    .command("check")
    .description("check drafts against the ground truth and source documents")
    .argument("[file...]", "the drafts; standard input when there is none")
    .addOption(truthOption())
    .addOption(sourceOption())
    .addOption(audienceOption())
    .addOption(asOfOption())
    .addOption(formatOption("text", "json", "labelled"))
    .addOption(deepOption())
    .addOption(modelOption())
    .option("--fix", "rewrite each file with its known fixes (standard input is printed), then report what is left")
    .addOption(
      new Option("--batch", "read requests as JSON Lines on standard input, and answer each on a line").conflicts(
        "fix",
      ),
    )
    .addHelpText("after", "\nExit status: 0 not blocked, 1 blocked, 2 bad input, or a deep check that did not finish.")
    .action(async (files: string[], flags: CheckFlags, command: Command) => {
      if (flags.batch) {
        if (files.length > 0) command.error("error: --batch reads standard input, and takes no file");
        const { checkBatch } = await import("../check/check-batch");
        process.exitCode = await checkBatch(flags);
      } else {
        requireTruthOrSource(flags, command);
        const { checkFiles } = await import("../check/check-files");
        process.exitCode = await checkFiles(files, flags);
      }
    });
}
