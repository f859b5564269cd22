import { InputError } from "@/lib/engine";
import { pagesToMarkdown } from "./pages-to-markdown";
import { rowsOf, type Row, type Run } from "./rows";

/** The text of a PDF, with the tables and headings that its layout shows. `unread` are the pages with no text. */
export async function readPdf(
  bytes: Uint8Array,
  name: string,
  onProgress?: (share: number) => void,
): Promise<{ text: string; unread: number[] }> {
  const pages = await readPages(bytes, onProgress).catch((error: unknown) => {
    throw new InputError(
      (error as Error | undefined)?.name === "PasswordException"
        ? `${name}: this PDF is encrypted with a password. Save a copy without one.`
        : `${name}: this PDF is damaged or cut off. Save it again.`,
    );
  });
  const unread = pages.flatMap((rows, at) => (rows.length === 0 ? [at + 1] : []));
  if (unread.length === pages.length) {
    throw new InputError(
      `${name}: this PDF has no text, so it is probably a scan. Run text recognition (OCR) on it first.`,
    );
  }
  return { text: pagesToMarkdown(pages), unread };
}

async function readPages(bytes: Uint8Array, onProgress?: (share: number) => void): Promise<Row[][]> {
  const { getDocumentProxy } = await import("unpdf");
  // PDF.js takes over the buffer that it is given, and prints its warnings on standard output.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Row[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const [a, b, c, d, e, f] = page.getViewport({ scale: 1 }).transform;
      const { items } = await page.getTextContent();
      const runs = items.flatMap((item): Run[] => {
        if (!("str" in item) || !item.str.trim()) return [];
        const [, , slant, height, x, y] = item.transform as number[];
        const left = a * x + c * y + e;
        const size = Math.hypot(slant, height);
        return [{ text: item.str, left, right: left + item.width, baseline: b * x + d * y + f, size }];
      });
      pages.push(rowsOf(runs));
      page.cleanup();
      onProgress?.(number / pdf.numPages);
    }
    return pages;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
