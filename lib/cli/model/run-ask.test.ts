import { expect, it } from "vitest";
import { commandLineWithModel } from "./testing/run-with-model";

const { server, run } = await commandLineWithModel();

it("prints each statement with its label, under the form's warning", async () => {
  const statements = [{ text: "The maximum fine is €20 million.", label: "FACT" }];
  server.reply({ json: { known: true, statements, open_points: [] } });
  const { status, stdout } = await run(["ask", "What is the maximum GDPR fine?"]);
  expect(stdout).toMatch(
    /^Risk: high[^]*the EU[^]*\[VERIFY_REQUIRED\] The maximum fine[^]*must confirm[^]*Where to verify/,
  );
  expect(status).toBe(0);
});

it("with no key gives the risk and the facts, and says how to get an answer", async () => {
  const { status, stdout, stderr } = await run(["ask", "--format", "json"], {
    input: "What is our pipeline?",
    key: "",
  });
  expect(JSON.parse(stdout)).toMatchObject({ risk: "low", answer: null });
  expect(stdout).toContain("$12M");
  expect([status, stderr]).toEqual([0, expect.stringContaining("set ANTHROPIC_API_KEY")]);
});

it("exits 2 when the model fails", async () => {
  server.reply({ status: 401 });
  expect(await run(["ask", "What is our ARR?"])).toMatchObject({ status: 2, stderr: expect.stringContaining("(401)") });
});
