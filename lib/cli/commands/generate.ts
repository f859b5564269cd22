import type { Command } from "commander";

export function addGenerateCommand(program: Command): void {
  void program;
}
