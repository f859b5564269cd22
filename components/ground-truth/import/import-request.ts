import {
  importSpreadsheetAction,
  importTruthAction,
  previewSpreadsheetImportAction,
  previewTruthImportAction,
} from "@/app/(dashboard)/ground-truth/actions";
import type { ActionResult } from "@/lib/auth/request";
import type { SpreadsheetPreview } from "@/lib/services/truth/import-spreadsheet";
import type { Imported } from "@/lib/services/truth/import/import-plan";
import type { ImportMode } from "@/lib/services/truth/import/plan-truth-file";

/** A file and the choices made about it. The server keeps nothing between the preview and the import. */
export interface ImportRequest {
  file: File;
  mode: ImportMode;
  answers: Record<string, string>;
}

const MAX_UPLOAD_MB = 25;

export function isTruthFile({ name }: File): boolean {
  return /\.(?:json|ya?ml)$/i.test(name);
}

export function requestPreview({ file, mode, answers }: ImportRequest): Promise<ActionResult<SpreadsheetPreview>> {
  return withUpload(file, async (upload) => {
    if (!isTruthFile(file)) return previewSpreadsheetImportAction({ ...upload, answers });
    const result = await previewTruthImportAction({ ...upload, mode });
    return result.ok ? { ok: true, data: { questions: [], notes: [], preview: result.data } } : result;
  });
}

export function requestImport({
  file,
  mode,
  answers,
  ...rest
}: ImportRequest & { revision: string; reason: string }): Promise<ActionResult<Imported>> {
  return withUpload(file, (upload) =>
    isTruthFile(file)
      ? importTruthAction({ ...upload, ...rest, mode })
      : importSpreadsheetAction({ ...upload, ...rest, answers }),
  );
}

async function withUpload<Data>(
  file: File,
  send: (upload: { name: string; content: Uint8Array }) => Promise<ActionResult<Data>>,
): Promise<ActionResult<Data>> {
  const { name, size } = file;
  // The server would cut off a larger request before any action could say why.
  if (size > MAX_UPLOAD_MB * 1024 * 1024)
    return { ok: false, code: "too_large", message: `${name}: this is over the limit of ${MAX_UPLOAD_MB} MB.` };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes)
    return { ok: false, code: "bad_input", message: `${name}: this has changed or cannot be read. Choose it again.` };
  return send({ name, content: new Uint8Array(bytes) });
}
