import { z } from "zod";
import { MODEL_JOBS, type Model, type ModelJob } from "./model";
import { ModelError } from "./model-error";

export interface ConnectionResult {
  model: string;
  jobs: ModelJob[];
  /** Null when the model answered. */
  problem: string | null;
}

const PROMPT = { instructions: "This is a connection test.", message: "Reply with ok set to true." };

/** One small structured call to each model in use, since the checks need structured output. */
export function testConnection(model: Model): Promise<ConnectionResult[]> {
  return Promise.all(
    [...new Set(Object.values(model.names))].map(async (name) => {
      const jobs = MODEL_JOBS.filter((job) => model.names[job] === name);
      try {
        await model.extract({ job: jobs[0], prompt: PROMPT, schema: z.object({ ok: z.boolean() }), maxTokens: 1024 });
        return { model: name, jobs, problem: null };
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        return { model: name, jobs, problem: error.message };
      }
    }),
  );
}
