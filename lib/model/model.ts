import type { z } from "zod";

export const MODEL_JOBS = ["writing", "checking", "audit"] as const;
export type ModelJob = (typeof MODEL_JOBS)[number];
export type ModelNames = Record<ModelJob, string>;

export const DEFAULT_MODEL = "claude-haiku-4-5";
export const DEFAULT_MODEL_NAMES: ModelNames = {
  writing: DEFAULT_MODEL,
  checking: DEFAULT_MODEL,
  audit: DEFAULT_MODEL,
};

export interface Prompt {
  /** What the model is to do. Never holds a user's text. */
  instructions: string;
  /** A block that many calls share, such as the ground truth. It is sent as a cached prefix. */
  reference?: string;
  /** This call's own material, with each user's text wrapped by `asData`. */
  message: string;
}

export interface ModelRequest {
  job: ModelJob;
  prompt: Prompt;
  /** Another model than the job's own. */
  model?: string;
  maxTokens?: number;
  signal?: AbortSignal;
}

export interface TokenUse {
  input: number;
  output: number;
  cache_read: number;
  cache_write: number;
}

/** What one call cost. */
export interface ModelCall {
  job: ModelJob;
  model: string;
  tokens: TokenUse;
}

/** Both methods resolve only with a whole reply. Anything less is a ModelError. */
export interface Model {
  readonly names: ModelNames;
  /** Plain text, passed to `onText` piece by piece as it arrives. */
  write(request: ModelRequest & { onText?: (piece: string) => void }): Promise<{ text: string; call: ModelCall }>;
  /** Structured output, validated against the schema. */
  extract<T>(request: ModelRequest & { schema: z.ZodType<T> }): Promise<{ value: T; call: ModelCall }>;
}
