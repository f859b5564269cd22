import { beforeEach, describe, expect, it } from "vitest";
import { InputError } from "@/lib/engine";
import { verifyAudit } from "../audit/verify-audit";
import { ConflictError, ForbiddenError, NotFoundError, transact } from "../core";
import { changeAudience } from "../drafts/change-audience";
import { getDraft } from "../drafts/get-draft";
import { publishDraft } from "../drafts/publish-draft";
import { saveDraft } from "../drafts/save-draft";
import { teamSettings } from "../settings/team-settings";
import type { Workspace } from "../testing/workspace";
import { recordSnapshots } from "../truth/record-snapshots";
import { approveDraft } from "./approve-draft";
import { getReview } from "./get-review";
import { rejectDraft, requestChanges } from "./return-draft";
import { openReviewOf, overrideAll, RIGHT, submit, UNVERIFIED, workspaceWithTruth, WRONG } from "./testing/reviewing";

let team: Workspace;
beforeEach(async () => {
  team = await workspaceWithTruth();
});

const actions = async () => (await team.auditRows()).map(({ action }) => action);

async function approved(text: string) {
  const { id, draft } = await submit(team.author, text);
  await approveDraft(team.reviewer, { id, overrides: await overrideAll(team.reviewer, id) });
  return { id, draft };
}

describe("resolving failures", () => {
  it("stores the corrected text, the overrides and the fact versions, and lets the author publish", async () => {
    const { id, draft } = await submit(team.author, `${WRONG} ${UNVERIFIED}`);
    const text = `Good news. ${RIGHT} ${UNVERIFIED}`;
    await approveDraft(team.reviewer, { id, text, overrides: await overrideAll(team.reviewer, id, text) });

    expect(await getDraft(team.author, draft)).toMatchObject({ text, status: "approved" });
    expect(await getReview(team.reviewer, { id })).toMatchObject({
      state: "approved",
      closedByName: "Rae Reviewer",
      sent: { text: `${WRONG} ${UNVERIFIED}` },
      approval: {
        version: { text },
        overrides: [{ failure: { reason: "unverified" }, reason: "Confirmed with finance." }],
        facts: expect.arrayContaining([
          expect.objectContaining({ key: "current_arr", version: 1, changedSince: false }),
        ]),
      },
    });
    expect((await actions()).slice(-4)).toEqual([
      "review.text_corrected",
      "draft.checked",
      "review.failure_overridden",
      "review.approved",
    ]);
    expect((await publishDraft(team.author, draft)).status).toBe("published");
  });

  it("changes nothing while one failure is unresolved", async () => {
    const { id, draft } = await submit(team.author, `${WRONG} ${UNVERIFIED}`);
    const before = await actions();
    await expect(approveDraft(team.reviewer, { id, text: `${RIGHT} ${UNVERIFIED}` })).rejects.toThrow(
      /19.*still fails/,
    );
    expect(await getDraft(team.author, draft)).toMatchObject({ text: `${WRONG} ${UNVERIFIED}`, status: "in_review" });
    expect(await actions()).toEqual(before);
  });

  it("checks an edit like any other text", async () => {
    const { id } = await submit(team.author, WRONG);
    await expect(approveDraft(team.reviewer, { id, text: "Our ARR is $7.7M." })).rejects.toThrow(
      /\$7\.7M.*still fails/,
    );
    await expect(approveDraft(team.reviewer, { id, text: " " })).rejects.toThrow(InputError);
  });

  it("wants a reason for an override", async () => {
    const { id } = await submit(team.author, WRONG);
    const overrides = (await overrideAll(team.reviewer, id)).map((override) => ({ ...override, reason: " \n" }));
    await expect(approveDraft(team.reviewer, { id, overrides })).rejects.toThrow("Give a reason");
  });

  it("does not stretch an override to another reason for failing", async () => {
    const { id } = await submit(team.author, WRONG);
    const [{ failure, reason }] = await overrideAll(team.reviewer, id);
    const overrides = [{ failure: { ...failure, reason: "unverified" }, reason }];
    await expect(approveDraft(team.reviewer, { id, overrides })).rejects.toThrow(ConflictError);
  });

  it("refuses when a fact changed after the reviewer looked", async () => {
    const { id } = await submit(team.author, `${RIGHT} ${UNVERIFIED}`);
    const overrides = await overrideAll(team.reviewer, id);
    await recordSnapshots(team.admin, { snapshots: [{ key: "current_arr", value: "$3.9M", as_of: "2026-10-14" }] });
    await expect(approveDraft(team.reviewer, { id, overrides })).rejects.toThrow(/\$4\.6M.*still fails/);
  });

  it("names a review that does not exist", async () => {
    await expect(approveDraft(team.reviewer, { id: "nothing" })).rejects.toThrow(NotFoundError);
  });
});

describe("one's own draft", () => {
  it("is refused, to an admin too", async () => {
    for (const person of [team.reviewer, team.admin]) {
      const { id } = await submit(person, RIGHT);
      expect((await getReview(person, { id })).selfApproval).toBe("refused");
      await expect(approveDraft(person, { id })).rejects.toThrow(ForbiddenError);
    }
  });

  it("is allowed for a team of one, and logged", async () => {
    await transact(team.admin, (tx) => teamSettings.write(tx, { allowSelfApproval: true }));
    await approved(UNVERIFIED);
    expect(await actions()).not.toContain("review.self_approval_used");

    const { id } = await submit(team.admin, RIGHT);
    await approveDraft(team.admin, { id });
    expect((await actions()).slice(-2)).toEqual(["review.self_approval_used", "review.approved"]);
  });
});

describe("two decisions at once", () => {
  const decisions = {
    approved: (who: Workspace["admin"], id: string) => approveDraft(who, { id, text: RIGHT }),
    rejected: (who: Workspace["admin"], id: string) => rejectDraft(who, { id, note: "No." }),
    changes_requested: (who: Workspace["admin"], id: string) => requestChanges(who, { id, note: "Mend it." }),
  };
  const states = Object.keys(decisions) as (keyof typeof decisions)[];

  it.each(states.flatMap((one) => states.map((other) => [one, other])))(
    "%s and %s: exactly one holds",
    async (one, other) => {
      const { id, draft } = await submit(team.author, WRONG);
      const outcomes = await Promise.allSettled([decisions[one](team.reviewer, id), decisions[other](team.admin, id)]);

      expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
      const [state, winner] = outcomes[0].status === "fulfilled" ? [one, "Rae Reviewer"] : [other, "Ada Admin"];
      const { reason } = outcomes.find((outcome) => outcome.status === "rejected")!;
      expect(reason).toBeInstanceOf(ConflictError);
      expect(reason.message).toContain(`${winner} has already`);
      expect(await getDraft(team.author, draft)).toMatchObject({
        status: state,
        text: state === "approved" ? RIGHT : WRONG,
      });
      expect((await actions()).filter((action) => states.some((name) => action === `review.${name}`))).toEqual([
        `review.${state}`,
      ]);
      expect(await verifyAudit(team.admin)).toMatchObject({ intact: true });
    },
  );
});

describe("an approval", () => {
  it("is voided by an edit, and does not return with the old text", async () => {
    const { id, draft } = await approved(UNVERIFIED);
    await saveDraft(team.author, { ...draft, text: `${UNVERIFIED} `, revision: 1 });
    await expect(publishDraft(team.author, draft)).rejects.toThrow(/fails/);
    await saveDraft(team.author, { ...draft, text: UNVERIFIED, revision: 2 });
    await expect(publishDraft(team.author, draft)).rejects.toThrow(/fails/);
    expect((await getReview(team.reviewer, { id })).approval?.voidedFor).toBe("edit");
  });

  it("is voided by a change of audience, and does not return with the old one", async () => {
    const { id, draft } = await approved(UNVERIFIED);
    for (const audience of ["confidential", "external"] as const) {
      expect((await changeAudience(team.author, { ...draft, audience })).status).toBe("blocked");
      await expect(publishDraft(team.author, draft)).rejects.toThrow(/fails/);
    }
    expect((await getReview(team.reviewer, { id })).approval?.voidedFor).toBe("audience");
  });

  it("outlasts a changed fact unless the re-check finds a new failure", async () => {
    const { id } = await approved(`${RIGHT} ${UNVERIFIED}`);
    const revalue = async (value: string, as_of: string) => {
      await recordSnapshots(team.admin, { snapshots: [{ key: "current_arr", value, as_of }] });
      return (await getReview(team.reviewer, { id })).approval!;
    };
    const kept = await revalue("$4.6M", "2026-10-10");
    expect(kept.voidedFor).toBeNull();
    expect(kept.facts.find(({ key }) => key === "current_arr")).toMatchObject({ version: 1, changedSince: true });
    expect((await revalue("$3.9M", "2026-10-14")).voidedFor).toBe("new_failure");
  });

  it("is refused when the author edited the draft while it was being reviewed", async () => {
    const { id, draft } = await submit(team.author, RIGHT);
    await saveDraft(team.author, { ...draft, text: WRONG, revision: 1 });
    await expect(approveDraft(team.reviewer, { id, text: RIGHT })).rejects.toThrow("changed or taken back");
    expect((await getDraft(team.author, draft)).text).toBe(WRONG);
  });

  it("is refused when the audience changed while it was being reviewed", async () => {
    const { id, draft } = await submit(team.author, RIGHT, "confidential");
    await changeAudience(team.author, { ...draft, audience: "external" });
    await expect(approveDraft(team.reviewer, { id })).rejects.toThrow(ConflictError);
    expect((await getReview(team.reviewer, { id })).reopenedAs).toBe(await openReviewOf(team.author, draft.id));
  });
});
