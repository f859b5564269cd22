import { expect, test } from "vitest";
import { check, expectFail, failures } from "../testing/sample";

const fenced = (code) => `Set it up like this:\n\n\`\`\`js\n${code}\n\`\`\`\n\nThat is all.`;

test.each([
  ['const account = { name: "Quenby Foods" };', "Quenby Foods"],
  ["connect(quenbyFoodsClient);", "quenbyFoodsClient"],
  ["export TENANT=quenby_foods", "quenby_foods"],
  ["curl https://api.example/tenants/quenby-foods", "https://api.example/tenants/quenby-foods"],
  ['{ "cash_balance": 2100000 }', "2100000"],
  ['print("$2.1M")', "$2.1M"],
])("an external draft leaks in the code %s", (code, value) => {
  expectFail(fenced(code), value, "internal_only");
  expect(failures(fenced(code))[0].line).toBe(4);
  expect(check(fenced(code), { audience: "confidential" }).extractions).toEqual([]);
});

test("inline code leaks too, once for each name or value", () => {
  expectFail("Run `seed --cash $2.1M` first.", "$2.1M", "internal_only");
  expectFail("Run `seed Quenby Foods` first.", "`seed Quenby Foods`", "internal_only");
});

test("a name of one word is one finding", () => {
  const truth = { static: { named_clients_internal_only: ["Quenbury"] } };
  expectFail(fenced('login("Quenbury")'), "Quenbury", "internal_only", undefined, { truth });
});

test("nothing else in code is a claim", () => {
  const truth = { dynamic: { client_count: 37, runway_months: { value: 14, internal: true } } };
  const code = 'retry(14);\nconst customers = 99; // Customers include Harbottle Group\nprice = "[DATA NEEDED]"';
  expect(check(fenced(code), { truth }).extractions).toEqual([]);
  expectFail(fenced("runway_months: 14"), "14", "internal_only", undefined, { truth });
});
