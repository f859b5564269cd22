import type { z } from "zod";
import { MAX_DRAFT_BYTES } from "@/lib/engine";
import type { SizeLimit } from "@/lib/files/read-bytes";
import { parseInput, type Context, type Permission } from "@/lib/services/core";

/** JSON with its non-ASCII characters escaped is up to three times as long as its text. */
export const BODY_LIMIT: SizeLimit = {
  bytes: 3 * MAX_DRAFT_BYTES + 4096,
  said: "3 MB for a request, in which a draft may take 1 MB",
};

interface Description {
  /** The OpenAPI operation id. */
  id: string;
  method: "GET" | "POST";
  /** A part in braces is a parameter. */
  path: string;
  summary: string;
  status?: 201;
  /** For what not every role may do: the refusal then comes before any complaint about the body. */
  permission?: Permission;
  limit?: SizeLimit;
  reply: z.ZodType;
}

export interface Endpoint extends Description {
  /** Of a POST, the body. Of a GET, the parameters of its path and its query. */
  input: z.ZodType;
  answer(context: Context, input: unknown): Promise<unknown>;
}

/** The server and the OpenAPI document both read this one description. */
export function defineEndpoint<Schema extends z.ZodType>({
  run,
  ...endpoint
}: Description & { input: Schema; run: (context: Context, input: z.output<Schema>) => Promise<unknown> }): Endpoint {
  return { ...endpoint, answer: (context, input) => run(context, parseInput(endpoint.input, input)) };
}

/** The parameters in a path, or null if it is not the endpoint's. */
export function matchPath({ path }: Endpoint, requested: string): Record<string, string> | null {
  if (!path.includes("{")) return path === requested ? {} : null;
  return new RegExp(`^${path.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`).exec(requested)?.groups ?? null;
}
