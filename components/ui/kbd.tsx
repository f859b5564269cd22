import type { ReactNode } from "react";

/** Takes its colour from the text around it, so that it can sit on any button. */
export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-flex h-4.5 min-w-4.5 items-center justify-center rounded border border-current/25 px-1 font-sans text-[11px] font-medium">
      {children}
    </kbd>
  );
}
