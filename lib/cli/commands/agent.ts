import type { Command } from "commander";

export function addAgentCommand(program: Command): void {
  void program;
}
