import { z } from "zod";
import manifest from "@/package.json";
import type { Endpoint } from "./endpoint";
import { ENDPOINTS } from "./endpoints";
import { failure, health } from "./replies";

export const OPENAPI_PATH = "/api/v1/openapi.json";

const FAILURES = {
  400: "The request is not valid",
  401: "The key is missing, unknown or revoked",
  403: "The key's role may not do this",
  413: "The body or the draft is over its limit",
  429: "The key is over its rate limit. Retry-After gives the seconds to wait",
};

export function openApiDocument(): object {
  const paths = ENDPOINTS.map((endpoint) => [
    endpoint.path,
    { [endpoint.method.toLowerCase()]: operationOf(endpoint) },
  ]);
  const healthCheck = {
    operationId: "getHealth",
    summary: "Say whether the database answers.",
    security: [],
    responses: { 200: carrying(health, "It does"), 503: carrying(health, "It does not") },
  };
  return {
    openapi: "3.1.0",
    info: { title: "Hallucination Guard", version: manifest.version, description: manifest.description },
    security: [{ key: [] }],
    paths: { ...Object.fromEntries(paths), "/api/health": { get: healthCheck } },
    components: { securitySchemes: { key: { type: "http", scheme: "bearer" } } },
  };
}

function operationOf(endpoint: Endpoint): object {
  const { id, method, path, summary, input, reply, status = 200 } = endpoint;
  const failures = { ...FAILURES, ...(path.includes("{") && { 404: "There is none with that id" }) };
  return {
    operationId: id,
    summary,
    ...(method === "POST"
      ? { requestBody: { required: true, ...carrying(input, "JSON") } }
      : { parameters: parametersOf(endpoint) }),
    responses: {
      [status]: carrying(reply, "The answer"),
      ...Object.fromEntries(Object.entries(failures).map(([code, meaning]) => [code, carrying(failure, meaning)])),
    },
  };
}

function parametersOf({ path, input }: Endpoint): object[] {
  const { properties = {}, required = [] } = jsonSchemaOf(input);
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: path.includes(`{${name}}`) ? "path" : "query",
    required: required.includes(name),
    schema,
  }));
}

function carrying(schema: z.ZodType, description: string): object {
  return { description, content: { "application/json": { schema: jsonSchemaOf(schema) } } };
}

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
  const { $schema, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}
