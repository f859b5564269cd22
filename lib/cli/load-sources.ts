import { InputError, type SourceText } from "@/lib/engine";
import { FORMATS_IN_WORDS } from "@/lib/files/sources/formats";
import { gatherSources, type GatheredSources } from "@/lib/files/sources/gather-sources";
import { userPath } from "./user-input";

/**
 * Reads the files and folders that `--source` or `--workspace` name, and says on standard error what it could not read.
 * `except` are the run's other inputs: a draft is never its own source, and the ground truth holds values that must not pass.
 */
export async function loadSources(
  paths: readonly string[],
  except: readonly (string | undefined)[],
): Promise<GatheredSources> {
  const gathered = await gatherSources(
    paths.map((name) => ({ name, path: userPath(name) })),
    except.flatMap((name) => (name ? [userPath(name)] : [])),
  );
  for (const problem of gathered.problems) console.error(problem);
  return gathered;
}

/** The documents of `--source`. A broken file leaves the others to be used, but there must be some. */
export async function loadSourceFlags(
  paths: readonly string[],
  except: readonly (string | undefined)[],
): Promise<SourceText[]> {
  const { sources } = await loadSources(paths, except);
  if (sources.length > 0) return sources;
  throw new InputError(
    `${paths.join(", ")}: no source could be read. A source is ${FORMATS_IN_WORDS}, and is not the draft itself.`,
  );
}
