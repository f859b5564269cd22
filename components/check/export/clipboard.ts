export type Clip = { "text/plain": string; "text/html"?: string };

/** Browsers offer the clipboard API only over HTTPS or on localhost, and a team may use neither. */
function copyByCommand(clip: Clip): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    for (const [type, data] of Object.entries(clip)) event.clipboardData?.setData(type, data);
  };
  document.addEventListener("copy", fill, true);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill, true);
  return copied;
}

/**
 * Resolves to whether it worked. It takes a promise because Safari lets a page write only during the click, and what
 * is written may have to come from the server.
 */
export async function writeClipboard(types: (keyof Clip)[], clip: Promise<Clip>): Promise<boolean> {
  try {
    const blobs = types.map((type) => [type, clip.then((data) => new Blob([data[type] ?? ""], { type }))] as const);
    for (const [, blob] of blobs) blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    return clip.then(copyByCommand, () => false);
  }
}

export const CLIPBOARD_REFUSED = "The browser would not let this page use the clipboard.";
