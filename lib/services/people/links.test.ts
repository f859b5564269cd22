import { describe, expect, test } from "vitest";
import { invitations } from "@/db/schema/people";
import { createTestDatabase } from "@/db/testing/test-database";
import { createContext, OPERATOR } from "../core";
import { createWorkspace } from "../testing/workspace";
import { loadTruth } from "../truth/load-truth";
import { acceptInvitation, acceptPasswordReset } from "./accept-link";
import { changeRole } from "./change-role";
import { completeSetup } from "./complete-setup";
import { createPerson } from "./create-person";
import { invitePerson } from "./invite-person";
import { listInvitations } from "./list-invitations";
import { listPeople } from "./list-people";
import { removePerson } from "./remove-person";
import { issueResetLink } from "./reset-password";
import { issueSetupToken } from "./setup-link";
import { withdrawInvitation } from "./withdraw-invitation";

const NIA = { name: "Nia", email: "nia@example.com", password: "long enough" };
const SPENT = "used already, or has expired";

describe("the set-up link", () => {
  async function firstStart() {
    const operator = createContext(OPERATOR, (await createTestDatabase()).db);
    return { operator, token: (await issueSetupToken(operator))! };
  }

  test.each([true, false])("makes an admin, with the sample company: %s", async (sample) => {
    const { operator, token } = await firstStart();
    await completeSetup(operator, { ...NIA, token, sample });
    expect((await listPeople(operator, {})).rows).toMatchObject([{ name: "Nia", role: "admin" }]);
    expect((await loadTruth(operator)).items.size > 0).toBe(sample);
    expect(await issueSetupToken(operator)).toBeNull();
  });

  test("used twice at once makes one admin", async () => {
    const { operator, token } = await firstStart();
    const attempts = ["a@example.com", "b@example.com"].map((email) =>
      completeSetup(operator, { ...NIA, email, token, sample: false }),
    );
    expect((await Promise.allSettled(attempts)).map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await listPeople(operator, {})).total).toBe(1);
  });

  test("survives a refused password, but not an admin made on the command line", async () => {
    const { operator, token } = await firstStart();
    await expect(completeSetup(operator, { ...NIA, password: "short", token, sample: false })).rejects.toThrow(
      "at least 8",
    );
    await createPerson(operator, { ...NIA, email: "first@example.com", role: "admin" });
    await expect(completeSetup(operator, { ...NIA, token, sample: false })).rejects.toThrow("an admin already");
  });
});

describe("an invitation", () => {
  async function invited() {
    const workspace = await createWorkspace();
    const { token } = await invitePerson(workspace.admin, { email: " Nia@Example.com ", role: "reviewer" });
    return { ...workspace, token, accept: () => acceptInvitation(workspace.admin, { ...NIA, token }) };
  }

  test("works once, and its token is stored nowhere", async () => {
    const { db, token, accept, auditRows } = await invited();
    expect(JSON.stringify([await db.select().from(invitations), await auditRows()])).not.toContain(token);
    expect(await accept()).toMatchObject({ email: "nia@example.com", role: "reviewer" });
    await expect(accept()).rejects.toThrow(SPENT);
    expect((await auditRows()).map(({ action }) => action)).toEqual(["invitation.created", "person.joined"]);
  });

  test("expires after a week", async () => {
    const { admin, setTime, accept } = await invited();
    setTime("2026-10-22T09:00:01Z");
    await expect(accept()).rejects.toThrow(SPENT);
    expect(await listInvitations(admin)).toMatchObject([{ expired: true }]);
  });

  test("ends when it is withdrawn", async () => {
    const { admin, accept } = await invited();
    await withdrawInvitation(admin, (await listInvitations(admin))[0]);
    await expect(accept()).rejects.toThrow(SPENT);
  });

  test("ends when a new one is made", async () => {
    const { admin, accept } = await invited();
    await invitePerson(admin, { email: NIA.email, role: "author" });
    await expect(accept()).rejects.toThrow(SPENT);
  });

  test("ends when its maker is no longer an admin", async () => {
    const { admin, addPerson, accept } = await invited();
    await changeRole(await addPerson("admin", "Bo"), { id: admin.actor.id, role: "author" });
    await expect(accept()).rejects.toThrow(SPENT);
  });

  test("is good for nothing else", async () => {
    const { admin, token } = await invited();
    await expect(acceptPasswordReset(admin, { ...NIA, token })).rejects.toThrow(SPENT);
    await expect(completeSetup(admin, { ...NIA, token, sample: false })).rejects.toThrow(SPENT);
  });

  test("is refused for a member, and gives someone who was removed their old account back", async () => {
    const { admin, author } = await createWorkspace();
    const again = { email: "avi-author@example.com", role: "reviewer" } as const;
    await expect(invitePerson(admin, again)).rejects.toThrow("already has an account");
    await removePerson(admin, author.actor);
    const { token } = await invitePerson(admin, again);
    expect(await acceptInvitation(admin, { ...NIA, token })).toMatchObject({ id: author.actor.id, role: "reviewer" });
  });
});

test("a reset link works once, and not after its person is removed", async () => {
  const { admin, author } = await createWorkspace();
  const first = await issueResetLink(admin, author.actor);
  await acceptPasswordReset(admin, { ...NIA, token: first.token });
  await expect(acceptPasswordReset(admin, { ...NIA, token: first.token })).rejects.toThrow(SPENT);

  const second = await issueResetLink(admin, author.actor);
  await removePerson(admin, author.actor);
  await expect(acceptPasswordReset(admin, { ...NIA, token: second.token })).rejects.toThrow(SPENT);
});
