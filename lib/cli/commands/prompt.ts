import type { Command } from "commander";

export function addPromptCommand(program: Command): void {
  void program;
}
