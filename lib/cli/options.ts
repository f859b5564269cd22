import { InvalidArgumentError, Option, type Command } from "commander";
import { AUDIENCES } from "@/lib/engine/report/report";
import { readUnambiguousDay } from "@/lib/engine/facts/parse-truth/read-day";
import { localToday } from "@/lib/library/read-options";

export function truthOption(): Option {
  return new Option("--truth <file>", "the ground truth, as JSON or YAML");
}

export function sourceOption(): Option {
  return new Option(
    "--source <path>",
    "a document, or a folder of them, that can support a claim; may be repeated",
  ).argParser((path: string, earlier: string[] = []) => [...earlier, path]);
}

export function audienceOption(): Option {
  return new Option("--audience <audience>", "who will read the draft").choices(AUDIENCES).default("external");
}

export function asOfOption(): Option {
  return new Option("--as-of <date>", "the day to treat as today, as YYYY-MM-DD")
    .default(localToday(), "today")
    .argParser((written) => {
      const day = readUnambiguousDay(written);
      if (!day) throw new InvalidArgumentError("Write a date on the calendar, as YYYY-MM-DD.");
      return day;
    });
}

/** The first of the formats is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

export function requireTruthOrSource(flags: { truth?: string; source?: string[] }, command: Command): void {
  if (flags.truth || flags.source) return;
  command.error("error: name the ground truth with --truth <file>, or documents with --source <path>");
}
