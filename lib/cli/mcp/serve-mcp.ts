import { stat } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { serveStdio, StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { checkDraft, exportTruth, indexSources, promptBlock } from "@/lib/engine";
import type { SourceIndex, SourceText, TruthIndex } from "@/lib/engine";
import { judge, libraryOf } from "@/lib/judge";
import { localToday } from "@/lib/library/read-options";
import type { Records } from "@/lib/mcp/records";
import { createMcpServer } from "@/lib/mcp/server";
import { withoutInternal } from "@/lib/services/truth/without-internal";
import { loadSourceFlags } from "../load-sources";
import { loadTruth } from "../load-truth";
import { userPath } from "../user-input";

export interface McpFlags {
  truth?: string;
  source?: string[];
  asOf?: string;
}

interface OnFile {
  truth: TruthIndex;
  sources?: SourceIndex;
}

/** Bad files are refused before the host is answered. Standard output is the protocol's alone. */
export async function serveMcp(flags: McpFlags): Promise<void> {
  const documents = flags.source ? await loadSourceFlags(flags.source, [flags.truth]) : [];
  const current = following(flags.truth, documents);
  await current();
  const asOf = (): string => flags.asOf ?? localToday();

  const records: Records = {
    check: async ({ text, audience }) => checkDraft(text, { ...(await current()), audience, asOf: asOf() }),
    async judge({ text, name }) {
      const { truth } = await current();
      const library = libraryOf(text, documents, truth.file.settings);
      return judge(text, { name, truth, library, now: new Date(), asOf: asOf() });
    },
    groundTruth: async () => exportTruth(withoutInternal((await current()).truth.file)),
    promptBlock: async () => promptBlock((await current()).truth, { audience: "external", asOf: asOf() }),
  };
  // The transport drops the calls under way when its input ends. Kept open, it answers them, and the process then exits.
  const input = process.stdin.pipe(new PassThrough(), { end: false });
  serveStdio(() => createMcpServer(records), { transport: new StdioServerTransport(input) });
}

/** A host keeps its servers for days, so the ground truth is read again whenever its file has changed. */
function following(file: string | undefined, documents: SourceText[]): () => Promise<OnFile> {
  let last: { stamp: string; onFile: OnFile } | undefined;
  return async () => {
    const found = file ? await stat(userPath(file)).catch(() => undefined) : undefined;
    const stamp = `${found?.ctimeMs} ${found?.size}`;
    if (last?.stamp !== stamp) {
      const truth = await loadTruth(file);
      const sources = documents.length > 0 ? indexSources(documents, truth.file.settings) : undefined;
      last = { stamp, onFile: { truth, sources } };
    }
    return last.onFile;
  };
}
