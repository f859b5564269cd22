import type { Command } from "commander";

export function addAskCommand(program: Command): void {
  void program;
}
