import { Option, type Command } from "commander";
import { PIECE_KINDS } from "@/lib/generate/writing/piece-kinds";
import { deepOption, modelOption } from "../model/model-options";
import type { GenerateFlags } from "../model/run-generate";
import { asOfOption, audienceOption, formatOption, truthOption } from "../options";

export function addGenerateCommand(program: Command): void {
  program
    .command("generate")
    .description("write a draft from the ground truth, check it, and write it once more if it fails")
    .argument("<brief>", 'what to write, in words; or a file that holds the brief; or "-" for standard input')
    .addOption(truthOption().makeOptionMandatory())
    .addOption(new Option("--kind <kind>", "the kind of piece").choices(PIECE_KINDS).default("post"))
    .addOption(audienceOption())
    .addOption(asOfOption())
    .addOption(deepOption())
    .addOption(modelOption())
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      "\nNeeds ANTHROPIC_API_KEY. The draft goes to standard output, and its report to standard error." +
        "\nExit status: 0 not blocked, 1 blocked, 2 bad input, or a model that gave no whole reply.",
    )
    .action(async (brief: string, flags: GenerateFlags) => {
      const { runGenerate } = await import("../model/run-generate");
      process.exitCode = await runGenerate(brief, flags);
    });
}
