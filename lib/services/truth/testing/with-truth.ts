import { createWorkspace } from "../../testing/workspace";
import { importTruth } from "../import-truth";
import { loadTruth } from "../load-truth";

/** A workspace that starts with this ground truth. `file()` gives the ground truth as it is now. */
export async function workspaceWith(truth: object) {
  const workspace = await createWorkspace();
  await importTruth(workspace.admin, { name: "truth.json", content: JSON.stringify(truth) });
  return { ...workspace, file: async () => (await loadTruth(workspace)).file };
}
