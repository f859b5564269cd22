import { indexTruth, parseTruth, type TruthIndex } from "@/lib/engine";
import { readTruthFile } from "@/lib/files/truth/read-truth";
import { userPath } from "./user-input";

/** The ground truth that `--truth` names, ready to check against. Without the option it is empty. */
export async function loadTruth(path: string | undefined): Promise<TruthIndex> {
  return indexTruth(path ? await readTruthFile(userPath(path), path) : parseTruth({}));
}
