import { expect, test } from "vitest";
import { createWorkspace } from "../testing/workspace";
import { changeRole } from "./change-role";
import { findActor } from "./find-actor";
import { listPeople } from "./list-people";
import { removePerson } from "./remove-person";

test("a change of role holds at once, and is audited", async () => {
  const { db, admin, author, auditRows } = await createWorkspace();
  await changeRole(admin, { id: author.actor.id, role: "reviewer" });
  expect(await findActor(db, author.actor.id, "session")).toMatchObject({ role: "reviewer" });
  expect(await auditRows()).toMatchObject([{ action: "person.role_changed", actorName: "Ada Admin" }]);
});

test("the last admin can be neither demoted nor removed, and one who was removed does not count", async () => {
  const { db, admin, addPerson } = await createWorkspace();
  const gone = await addPerson("admin", "Bo");
  await removePerson(admin, gone.actor);
  expect(await findActor(db, gone.actor.id, "api-key")).toBeNull();
  await expect(changeRole(admin, { id: admin.actor.id, role: "reviewer" })).rejects.toThrow("only admin");
  await expect(removePerson(admin, admin.actor)).rejects.toThrow("only admin");
});

test("two admins who oust each other at the same moment leave one", async () => {
  const { admin, addPerson } = await createWorkspace();
  const rival = await addPerson("admin", "Bo");
  await Promise.allSettled([
    removePerson(admin, rival.actor),
    changeRole(rival, { id: admin.actor.id, role: "author" }),
  ]);
  expect((await listPeople(admin, { role: "admin" })).total).toBe(1);
});
