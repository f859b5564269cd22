/** A draft opens on the Check page, so that a new one can take its address without the editor being rebuilt. */
export function draftHref(id: string): string {
  return `/?draft=${encodeURIComponent(id)}`;
}
