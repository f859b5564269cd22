import type { Command } from "commander";
import type { McpFlags } from "../mcp/serve-mcp";
import { asOfOption, requireTruthOrSource, sourceOption, truthOption } from "../options";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve the checks to an MCP host, over standard input and output")
    .addOption(truthOption())
    .addOption(sourceOption())
    // No default: this process can outlast the day that it started on.
    .addOption(asOfOption().default(undefined))
    .action(async (flags: McpFlags, command: Command) => {
      requireTruthOrSource(flags, command);
      const { serveMcp } = await import("../mcp/serve-mcp");
      await serveMcp(flags);
    });
}
