import { indexTruth, type TruthIndex } from "@/lib/engine";
import { readTruthFile } from "@/lib/files/truth/read-truth";
import { userPath } from "./user-path";

/** The ground truth that `--truth` names, ready to check against. */
export async function loadTruth(path: string): Promise<TruthIndex> {
  return indexTruth(await readTruthFile(userPath(path), path));
}
