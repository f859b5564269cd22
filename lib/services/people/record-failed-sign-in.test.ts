import { expect, test } from "vitest";
import { createWorkspace } from "../testing/workspace";
import { recordFailedSignIn } from "./record-failed-sign-in";

test("failures leave one entry an hour for each account, and none for an unknown email", async () => {
  const { admin, auditRows, setTime } = await createWorkspace("2026-10-15T09:00:00Z");
  const fail = (name) => recordFailedSignIn(admin, { email: `${name}@example.com`, address: "192.0.2.1" });
  await Promise.all(["avi-author", "avi-author", "nobody"].map(fail));
  setTime("2026-10-15T09:59:00Z");
  await fail("avi-author");
  await fail("rae-reviewer");
  setTime("2026-10-15T10:00:00Z");
  await fail("avi-author");

  const rows = await auditRows();
  expect(rows.map(({ subjectId }) => subjectId)).toEqual(["avi-author", "rae-reviewer", "avi-author"]);
  expect(rows[0]).toMatchObject({ actorName: "Unknown", detail: expect.stringContaining("192.0.2.1") });
});
