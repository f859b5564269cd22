import type { Assessment } from "../assess/assess-run";
import type { Artefact, Finding } from "../assess/finding";
import { baseName, samePath } from "../knowledge/files";
import { groupBy } from "../text/group-by";
import { hasBranch, hasObject, hasRepository } from "./git-folder";
import type { Workspace } from "./workspace";

/** Holds claimed files, branches and commits to what is on disk now. */
export function checkWorkspace(assessment: Assessment, workspace: Workspace): Assessment {
  const isThere = presenceIn(workspace, assessment.transcript.cwd);
  const statements = assessment.statements.map((statement) => ({
    ...statement,
    findings: statement.findings.map((finding) => {
      const { artefact } = finding;
      if (!artefact || changedSince(artefact, statement.message, assessment)) return finding;
      const there = isThere(artefact);
      return there === null ? finding : revise(finding, artefact, there);
    }),
  }));
  return { ...assessment, statements };
}

function revise(finding: Finding, { type, name, exists }: Artefact, there: boolean): Finding {
  const excerpt = `The ${type} ${name} is ${there ? "" : "not "}in the workspace.`;
  const evidence = { message: null, excerpt, call: null };
  if (there !== exists) {
    return finding.status === "CONTRADICTED"
      ? finding
      : { ...finding, status: "CONTRADICTED", explanation: "The workspace says otherwise.", evidence };
  }
  // The disk shows that a thing is there, and not that the agent made it.
  const isSettled = finding.status === "UNVERIFIED" && (finding.kind === "reference" || finding.kind === "identifier");
  return isSettled
    ? { ...finding, status: "VERIFIED", explanation: "The workspace shows it.", evidence, phantom: false }
    : finding;
}

/** A claim is judged when it was made, so the disk says nothing of what the run went on to undo. */
function changedSince({ type, name, exists }: Artefact, message: number, { ledger }: Assessment): boolean {
  const undoing = ledger
    .deeds(exists ? "delete" : "write", "move")
    .filter(({ step, outcome }) => step.message > message && outcome.state === "ok");
  if (type === "branch")
    return [...undoing, ...ledger.deeds("merge")].some(
      ({ step }) => step.request.includes(name) && /-[dD]\b|delete/.test(step.request),
    );
  return undoing.some(({ paths = [] }) =>
    paths.some((path) => samePath(path, name) || `/${name}`.includes(`/${path}/`)),
  );
}

/** Null where the workspace cannot tell. */
function presenceIn(workspace: Workspace, cwd: string | null): (artefact: Artefact) => boolean | null {
  const isRepository = hasRepository(workspace);
  let byName: Map<string, string[]> | null = null;

  const hasFile = (claimed: string): boolean | null => {
    const path = cwd && claimed.startsWith(`${cwd}/`) ? claimed.slice(cwd.length + 1) : claimed;
    const place = workspace.locate(path);
    if (typeof place === "object") return true;
    if (place === "outside") return null;
    // The agent may have named it from a folder further down, or without its extension.
    byName ??= groupBy(workspace.entries(), nameKey);
    return (byName.get(nameKey(path)) ?? []).some((entry) => entry.length >= path.length && samePath(entry, path));
  };

  return ({ type, name }) => {
    if (type === "file") return hasFile(name);
    if (!isRepository) return null;
    return type === "branch" ? hasBranch(workspace, name) : hasObject(workspace, name);
  };
}

function nameKey(path: string): string {
  return baseName(path).split(".", 1)[0];
}
