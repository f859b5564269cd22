import type { Command } from "commander";

export function addMcpCommand(program: Command): void {
  void program;
}
