import { Option } from "commander";
import type { Model } from "@/lib/model";
import { DEFAULT_MODEL } from "@/lib/model/model";

export function deepOption(): Option {
  return new Option("--deep", "add a second pass by a model; needs ANTHROPIC_API_KEY");
}

export function modelOption(): Option {
  return new Option("--model <name>", "the model to use").default(DEFAULT_MODEL);
}

/** The model that `--model` names, for every job. Without a key, the error says how to turn one on. */
export async function modelNamed(name = DEFAULT_MODEL): Promise<Model> {
  const { requireModel } = await import("@/lib/model");
  return requireModel({ names: { writing: name, checking: name, audit: name } });
}
