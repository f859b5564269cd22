import type { z } from "zod";
import type { Context } from "./context";
import { FieldsError, ForbiddenError } from "./errors";
import { refusal, type Permission } from "./permissions";

export interface Verb<Input, Output> {
  (context: Context, input: Input): Promise<Output>;
  readonly permission: Permission;
}

/** Something that a person can do. Whatever surface calls it, it checks the role and then the input. */
export function defineVerb<Schema extends z.ZodType, Output>(definition: {
  permission: Permission;
  input: Schema;
  run: (context: Context, input: z.output<Schema>) => Promise<Output>;
}): Verb<z.input<Schema>, Output> & { readonly input: Schema } {
  const { permission, input: schema, run } = definition;
  const verb = async (context: Context, input: z.input<Schema>): Promise<Output> => {
    requirePermission(context, permission);
    return run(context, parseInput(schema, input));
  };
  return Object.assign(verb, { permission, input: schema });
}

export function requirePermission({ actor }: Pick<Context, "actor">, permission: Permission): void {
  const reason = refusal(actor, permission);
  if (reason) throw new ForbiddenError(reason);
}

/** A schema's own message, if it is a whole sentence, is shown as it is. Any other gets the field's name before it. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fields = new Map<string, string>();
  for (const { path, message } of parsed.error.issues) {
    const field = path.join(".");
    if (!fields.has(field)) fields.set(field, !field || message.endsWith(".") ? message : `${field}: ${message}.`);
  }
  throw new FieldsError([...fields.values()].slice(0, 3).join(" "), Object.fromEntries(fields));
}
