import { expect, test } from "vitest";
import { acceptProposal, declineProposal, previewProposal } from "./decide-proposal";
import { listProposals } from "./list-proposals";
import { proposeAlias, proposeFact, proposeQuote } from "./propose";
import { workspaceWith } from "./testing/with-truth";

const TRUTH = { static: { partners: ["Axle"] }, dynamic: { depots: { value: 4, as_of: "2026-01-31" } } };

test("a proposal changes nothing until it is accepted, as amended", async () => {
  const { admin, author, file } = await workspaceWith({});
  const { id } = await proposeFact(author, { name: "countries", value: "6" });
  expect((await file()).static).toEqual({});
  await acceptProposal(admin, { id, name: "Countries served", internal: true });
  expect((await file()).static).toEqual({ countries_served: { value: 6, label: "Countries served", internal: true } });
});

test("an accepted value, name, alias or quote goes where it belongs", async () => {
  const { admin, author, file } = await workspaceWith(TRUTH);
  const proposed = [
    await proposeFact(author, { name: "Depots", value: "5" }),
    await proposeFact(author, { name: "Partners", value: "Brake" }),
    await proposeAlias(author, { key: "depots", alias: "hubs" }),
    await proposeQuote(author, { speaker: "Ann", text: "Yes." }),
  ];
  expect(await previewProposal(admin, proposed[1])).toMatchObject({
    effect: "changed",
    summary: "Value: Axle → Axle, Brake",
  });
  for (const proposal of proposed) await acceptProposal(admin, proposal);
  expect(await file()).toMatchObject({
    static: { partners: { value: ["Axle", "Brake"] } },
    dynamic: { depots: { aliases: ["hubs"], history: [{ as_of: "2026-10-15", value: 5 }] } },
    quotes: [{ speaker: "Ann", text: "Yes." }],
  });
});

test("of two simultaneous decisions exactly one holds", async () => {
  const { admin, author, file } = await workspaceWith({});
  const { id } = await proposeFact(author, { name: "Countries", value: "6" });
  const [declined, accepted] = await Promise.allSettled([
    declineProposal(admin, { id }),
    acceptProposal(admin, { id }),
  ]);
  expect([declined.status, accepted.status].sort()).toEqual(["fulfilled", "rejected"]);
  expect("countries" in (await file()).static).toBe(accepted.status === "fulfilled");
});

test("the same proposal waits once, and only its proposer and admins see it", async () => {
  const { admin, author, reviewer } = await workspaceWith({});
  await proposeFact(author, { name: "Countries", value: "6" });
  await proposeFact(author, { name: "Countries", value: "6" });
  const totals = await Promise.all(
    [admin, author, reviewer].map(async (viewer) => (await listProposals(viewer, {})).total),
  );
  expect(totals).toEqual([1, 1, 0]);
});
