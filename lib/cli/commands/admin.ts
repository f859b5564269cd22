import type { Command } from "commander";

export function addAdminCommand(program: Command): void {
  void program;
}
