import { SAMPLE_TRUTH } from "@/lib/generate/testing/sample-truth";
import { createWorkspace, type Workspace } from "../../testing/workspace";
import { importTruth } from "../../truth/import-truth";

export async function sampleWorkspace(): Promise<Workspace> {
  const workspace = await createWorkspace("2026-12-15T09:00:00Z");
  await importTruth(workspace.admin, { name: "truth.json", content: JSON.stringify(SAMPLE_TRUTH) });
  return workspace;
}
