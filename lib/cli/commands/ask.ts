import type { Command } from "commander";
import { modelOption } from "../model/model-options";
import type { AskFlags } from "../model/run-ask";
import { asOfOption, audienceOption, formatOption, truthOption } from "../options";

export function addAskCommand(program: Command): void {
  program
    .command("ask")
    .description("answer a question, with its risk and a confidence label on each statement")
    .argument("[question...]", "the question; standard input when there is none")
    .addOption(truthOption())
    .addOption(audienceOption())
    .addOption(asOfOption())
    .addOption(modelOption())
    .addOption(formatOption("text", "json"))
    .addHelpText(
      "after",
      "\nAn answer needs ANTHROPIC_API_KEY. Without it, the risk and the facts that bear on the question are printed." +
        "\nExit status: 0, or 2 for bad input or a model that gave no whole reply.",
    )
    .action(async (words: string[], flags: AskFlags) => {
      const { runAsk } = await import("../model/run-ask");
      process.exitCode = await runAsk(words, flags);
    });
}
