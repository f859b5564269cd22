import type { Command } from "commander";
import type { Audience } from "@/lib/engine/report/report";
import { asOfOption, audienceOption, truthOption } from "../options";

export function addPromptCommand(program: Command): void {
  program
    .command("prompt")
    .description("print the block of approved facts that grounds a prompt in any chat tool")
    .addOption(truthOption().makeOptionMandatory())
    .addOption(audienceOption())
    .addOption(asOfOption())
    .action(async ({ truth, audience, asOf }: { truth: string; audience: Audience; asOf: string }) => {
      const [{ loadTruth }, { promptBlock }] = await Promise.all([import("../load-truth"), import("@/lib/engine")]);
      console.log(promptBlock(await loadTruth(truth), { audience, asOf }));
    });
}
