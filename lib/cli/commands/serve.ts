import { InvalidArgumentError, Option, type Command } from "commander";
import type { ServeOptions } from "../serve/serve";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("run the dashboard and the HTTP API, on the database at DATABASE_URL")
    .addOption(new Option("--port <number>", "0 takes any free port").env("PORT").default(3000).argParser(parsePort))
    .addOption(new Option("--host <address>", "0.0.0.0 opens it to the network").env("HOST").default("127.0.0.1"))
    .action(async (options: ServeOptions) => {
      const { serve } = await import("../serve/serve");
      await serve({ ...options, host: options.host || "127.0.0.1" });
    });
}

function parsePort(text: string, fallback: number): number {
  if (text === "") return fallback;
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError("A port is a number up to 65535.");
  return Number(text);
}
