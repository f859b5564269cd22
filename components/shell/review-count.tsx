import type { ReactNode } from "react";

/** The number of items that wait for review, shown in the navigation. */
export async function ReviewCount(): Promise<ReactNode> {
  return null;
}
