import { promptBlock, type Audience, type CheckOptions } from "@/lib/engine";
import { maskerFor, type Masker } from "./internal/mask";

/** What a prompt may be built from, for one audience. */
export interface Grounding extends Masker {
  audience: Audience;
  /** The ground-truth block. It is the same for every feature, so they share one cache entry. */
  reference: string;
}

export function groundingFor(options: CheckOptions): Grounding {
  const { truth, audience = "external", asOf } = options;
  const masker = maskerFor(options);
  return { ...masker, audience, reference: masker.maskNames(promptBlock(truth, { audience, asOf })) };
}
