import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { fakeModel } from "@/lib/model/testing/fake-model";
import { getTokenUse } from "../model/get-token-use";
import { sampleWorkspace } from "../model/testing/sample-workspace";
import { ask } from "./ask";

const { server } = await fakeModel();

it("counts the tokens, and writes neither the question nor the answer to disk", async () => {
  const { author, folder } = await sampleWorkspace();
  const statements = [{ text: "A quokka is a marsupial.", label: "FACT" }];
  server.reply({ json: { known: true, statements, open_points: [] } });

  expect((await ask(author, { question: "What is a quokka?" })).answer.statements).toHaveLength(1);
  expect((await getTokenUse(author)).rows).toMatchObject([{ calls: 1 }]);
  const onDisk = readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "latin1"))
    .join();
  expect([onDisk.includes("Larkspur Freight"), onDisk.includes("quokka")]).toEqual([true, false]);
});
