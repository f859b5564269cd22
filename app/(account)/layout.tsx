import type { ReactNode } from "react";
import { Logo } from "@/components/shell/logo";

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="mx-auto flex max-w-md flex-col items-center gap-7 px-4 pt-[min(12vh,7rem)] pb-10 text-sm">
      <Logo />
      {children}
    </main>
  );
}
