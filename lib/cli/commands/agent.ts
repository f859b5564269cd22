import { Option, type Command } from "commander";
import type { AgentFlags } from "../agent/check-transcript";
import { formatOption } from "../options";

export function addAgentCommand(program: Command): void {
  program
    .command("agent")
    .description("hold what an agent claims to the tool output in its transcript")
    .argument("[file]", "Anthropic or OpenAI messages, or a Claude Code or Codex log; - is standard input")
    .option("--workspace <dir>", "also check claimed files, branches and commits in this folder, read-only")
    .option("--audit", "have a second model read the evidence blind; needs ANTHROPIC_API_KEY")
    .option("--model <name>", "the stronger model of the audit")
    .option("--watch", "keep checking as the transcript grows, until interrupted")
    .addOption(formatOption("text", "json"))
    .addOption(
      new Option(
        "--batch",
        'read {"id", "messages"} as JSON Lines on standard input, and answer each on a line',
      ).conflicts("watch"),
    )
    .addOption(new Option("--hook", "act as a Claude Code Stop hook").conflicts(["watch", "batch"]))
    .addHelpText("after", "\nExit status: 0 the run passes, 1 it fails, 2 bad input, or an audit that did not finish.")
    .action(async (file: string | undefined, flags: AgentFlags, command: Command) => {
      if (file && (flags.batch || flags.hook))
        command.error("error: --batch and --hook read standard input, and take no file");
      if (flags.hook) {
        const { runHook } = await import("../agent/run-hook");
        process.exitCode = await runHook(flags);
      } else if (flags.watch) {
        if (!file || file === "-") return command.error("error: --watch needs the path of a transcript");
        const { watchTranscript } = await import("../agent/watch-transcript");
        process.exitCode = await watchTranscript(file, flags);
      } else {
        if (!file && !flags.batch && process.stdin.isTTY) command.error("error: name the transcript to check");
        const { checkBatch, checkFile } = await import("../agent/check-transcript");
        process.exitCode = await (flags.batch ? checkBatch(flags) : checkFile(file ?? "-", flags));
      }
    });
}
