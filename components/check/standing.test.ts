import { expect, test } from "vitest";
import { standingOf } from "./standing";

const report = (changes) => ({ fails: 0, blocks_publish: false, audience: "external", extractions: [], ...changes });
const failing = report({ fails: 2, blocks_publish: true, extractions: [{ reason: "internal_only" }, {}] });
const draft = (changes) => ({ archived: false, clearance: { cleared: false }, wrong: [], ...changes });
const cleared = { clearance: { cleared: true } };
const internal = { clearance: { cleared: false, because: "internal" } };
const wrong = (stage) => ({ wrong: [{ stage, failures: [{}] }] });

test.each([
  ["Ready to publish", ["copy", "publish"], null, report()],
  ["Ready to share internally", ["copy"], null, report({ audience: "internal" })],
  ["Flagged", ["copy", "review"], null, report({ audience: "internal", fails: 1 })],
  ["Blocked", ["review"], null, failing],
  ["Held for a reviewer", ["review"], null, report({ blocks_publish: true })],
  ["Waiting for review", ["withdraw"], draft({ status: "in_review" }), failing],
  ["Waiting for review", ["withdraw", "copy", "publish"], draft({ status: "in_review", ...cleared }), report()],
  ["Approved", ["copy", "publish"], draft({ status: "approved", ...cleared }), failing],
  ["Approved", ["copy"], draft({ status: "approved", ...internal }), failing],
  ["Blocked", ["review"], draft({ status: "approved" }), failing],
  ["Rejected", ["review"], draft({ status: "rejected" }), report()],
  ["No longer approved", ["review"], draft({ status: "blocked", ...wrong("approved") }), failing],
  ["Published, and now wrong", ["review"], draft({ status: "published", ...wrong("published") }), failing],
  ["Ready to publish", ["copy", "publish"], draft({ status: "ready", ...wrong("published") }), report()],
  ["Archived", ["restore"], draft({ status: "ready", archived: true }), report()],
])("%s offers %j", (title, steps, saved, live) => {
  expect(standingOf({ draft: saved, current: true }, live, null)).toMatchObject({ title, steps });
});

test("the banner says when a failure is a leak", () => {
  expect(standingOf({ draft: null, current: false }, failing, null).detail).toContain(
    "1 of them reveals internal information",
  );
});

test("a text that could not be checked is never shown as ready", () => {
  expect(standingOf({ draft: null, current: false }, null, "Over the limit.")).toMatchObject({
    tone: "fail",
    steps: [],
  });
});

test("a draft that leaked before it was made confidential stays held through an edit", () => {
  const held = draft({ status: "approved", audience: "confidential", leaked: true, ...cleared });
  const standing = standingOf({ draft: held, current: false }, report({ audience: "confidential" }), null);
  expect(standing).toMatchObject({ title: "Held for a reviewer", steps: ["review"] });
});
