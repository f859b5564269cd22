import type { Command } from "commander";
import type { McpFlags } from "../mcp/serve-mcp";
import { asOfOption, sourceOption, truthOption } from "../options";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve the checks to an MCP host, over standard input and output")
    .addOption(truthOption())
    .addOption(sourceOption())
    // No default: this process can outlast the day that it started on.
    .addOption(asOfOption().default(undefined))
    .action(async (flags: McpFlags, command: Command) => {
      if (!flags.truth && !flags.source)
        command.error("error: name the ground truth with --truth <file>, or documents with --source <path>");
      const { serveMcp } = await import("../mcp/serve-mcp");
      await serveMcp(flags);
    });
}
