import type { DraftCopy } from "@/lib/services/drafts/export-draft";

function webPage({ title, html }: DraftCopy): string {
  const heading = Object.assign(document.createElement("title"), { textContent: title }).outerHTML;
  return `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n${heading}\n${html}\n</html>\n`;
}

export function download(copy: DraftCopy, extension: "md" | "html"): void {
  const file =
    extension === "md"
      ? new Blob([copy.markdown], { type: "text/markdown" })
      : new Blob([webPage(copy)], { type: "text/html" });
  saveFile(file, copy.title, extension);
}

export function saveFile(file: Blob, title: string, extension: string): void {
  const name =
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.slice(0, 10)
      .join("-")
      .toLowerCase() ?? "draft";
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
