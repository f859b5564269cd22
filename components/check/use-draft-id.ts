import { useSearchParams } from "next/navigation";
import { useState } from "react";

/** `crypto.randomUUID` exists only over HTTPS or on localhost. */
function randomUuid(): string {
  const nibble = (): number => crypto.getRandomValues(new Uint8Array(1))[0] & 15;
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", () => nibble().toString(16));
}

/** The draft in the address, or else the id that a new draft will be saved under. */
export function useDraftId(): string {
  const asked = useSearchParams().get("draft");
  const [open, setOpen] = useState(() => ({ asked, id: asked ?? randomUuid() }));
  if (asked !== open.asked) setOpen({ asked, id: asked ?? randomUuid() });
  return open.id;
}
