import { anthropicModel, type Patience } from "./anthropic-model";
import { DEFAULT_MODEL_NAMES, type Model, type ModelCall, type ModelNames } from "./model";
import { ModelError } from "./model-error";

type Environment = Readonly<Record<string, string | undefined>>;

interface ConnectOptions {
  /** Where ANTHROPIC_API_KEY and ANTHROPIC_BASE_URL are read. */
  env?: Environment;
  names?: Partial<ModelNames>;
  patience?: Partial<Patience>;
  /** Told of every call that used tokens, whether or not its reply could be used. */
  onCall?: (call: ModelCall) => void;
}

const DEFAULT_PATIENCE: Patience = { silenceMs: 20_000, deadlineMs: 120_000 };

export function hasModelKey(env: Environment = process.env): boolean {
  return Boolean(env.ANTHROPIC_API_KEY?.trim());
}

/** Null with no key: left to itself, the SDK would go looking for other credentials. */
export function connectModel({ env = process.env, names, patience, onCall }: ConnectOptions = {}): Model | null {
  const apiKey = env.ANTHROPIC_API_KEY?.trim();
  if (!apiKey) return null;
  return anthropicModel({
    apiKey,
    baseURL: env.ANTHROPIC_BASE_URL?.trim() || null,
    names: { ...DEFAULT_MODEL_NAMES, ...names },
    patience: { ...DEFAULT_PATIENCE, ...patience },
    onCall,
  });
}

/** For a feature that cannot work without a model. The error says how to turn one on. */
export function requireModel(options?: ConnectOptions): Model {
  const model = connectModel(options);
  if (!model) throw new ModelError("no_key");
  return model;
}
