import { InputError, LimitError } from "@/lib/engine/input-error";

/** An InputError as data, since an error loses its class between threads, and between bundles. */
export interface RefusalData {
  refusal: string;
  overLimit: boolean;
}

export function refusalAsData(error: InputError): RefusalData {
  return { refusal: error.message, overLimit: error instanceof LimitError };
}

export function refusalFromData({ refusal, overLimit }: RefusalData): InputError {
  return overLimit ? new LimitError(refusal) : new InputError(refusal);
}
