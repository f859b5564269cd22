import { describe, expect, test } from "vitest";
import { z } from "zod";
import { createWorkspace, throughApiKey } from "../testing/workspace";
import { can, defineVerb, describeFailure, ForbiddenError, ROLES } from ".";

const modules = import.meta.glob(["../**/*.ts", "!../**/*.test.ts", "!../**/*.live.ts", "!../**/testing/**"], {
  eager: true,
});
const verbs = Object.values(modules)
  .flatMap((module) => Object.entries(module))
  .filter(([, value]) => typeof value === "function" && "permission" in value);

// Written out from the specification, apart from the permission table, so that a slip in either one shows.
const REVIEWERS_ONLY = ["drafts.manage", "review.read", "review.decide", "audit.read"];
const ADMINS_ONLY = [
  ...["facts.write", "facts.export", "metrics.write", "proposals.decide", "sources.write"],
  ...["settings.write", "people.manage", "keys.manage", "database.backup"],
];
const NEVER_BY_KEY = [
  "review.decide",
  "settings.write",
  "people.manage",
  "keys.manage",
  "account.manage",
  "database.backup",
];
const REFUSED = { author: [...REVIEWERS_ONLY, ...ADMINS_ONLY], reviewer: ADMINS_ONLY, admin: [] };

describe("every verb", () => {
  test("is found", () => {
    expect(verbs.map(([name]) => name)).toContain("verifyAudit");
  });

  test.each(verbs)("%s refuses whoever may not call it, before it touches the database", async (_name, verb) => {
    for (const role of ROLES) {
      for (const via of ["session", "api-key"]) {
        const context = { db: null, actor: { id: "1", name: "Someone", role, via }, now: () => new Date() };
        const refused =
          REFUSED[role].includes(verb.permission) || (via === "api-key" && NEVER_BY_KEY.includes(verb.permission));
        expect(can(context.actor, verb.permission), `${role} by ${via}`).toBe(!refused);
        if (refused) await expect(verb(context, {})).rejects.toThrow(ForbiddenError);
      }
    }
  });
});

describe("defineVerb", () => {
  const decide = defineVerb({
    permission: "review.decide",
    input: z.object({ reason: z.string().trim().min(1, "Give a reason."), count: z.number().default(1) }),
    run: async (_context, input) => input,
  });

  test("hands over parsed input", async () => {
    const { reviewer } = await createWorkspace();
    expect(await decide(reviewer, { reason: " Fine " })).toEqual({ reason: "Fine", count: 1 });
  });

  test("says who may", async () => {
    const { author, admin } = await createWorkspace();
    await expect(decide(author, { reason: "x" })).rejects.toThrow("Only reviewers and admins may decide reviews.");
    await expect(decide(throughApiKey(admin), { reason: "x" })).rejects.toThrow("An API key may not decide reviews.");
  });

  test("names each field at fault", async () => {
    const { reviewer } = await createWorkspace();
    const failure = await decide(reviewer, { reason: "", count: "two" }).catch(describeFailure);
    expect(failure).toMatchObject({
      code: "bad_input",
      fields: { reason: "Give a reason.", count: expect.stringMatching(/^count: .*number/) },
    });
  });
});
