import type { ReactNode } from "react";
import type { Actor } from "@/lib/services/core";
import { countWaiting } from "@/lib/services/review/count-waiting";
import { countProposals } from "@/lib/services/truth/count-proposals";
import { Logo } from "./logo";
import { MobileNavigation } from "./mobile-navigation";
import { Navigation } from "./navigation";
import { UserMenu } from "./user-menu";
import { WaitingCount } from "./waiting-count";

export function Shell({ actor, children }: { actor: Actor; children: ReactNode }): ReactNode {
  const counts = {
    "/review": <WaitingCount count={countWaiting} />,
    "/ground-truth": <WaitingCount count={countProposals} />,
  };
  return (
    <>
      <a
        href="#content"
        className="fixed -top-20 left-3 z-50 rounded-md border bg-surface px-3 py-2 font-medium focus:top-3"
      >
        Skip to content
      </a>
      <aside
        aria-label="Sidebar"
        className="fixed inset-y-0 left-0 flex w-56 flex-col border-r bg-surface max-lg:hidden print:hidden"
      >
        <div className="flex h-16 shrink-0 items-center px-4">
          <Logo />
        </div>
        <Navigation actor={actor} counts={counts} />
        <UserMenu actor={actor} />
      </aside>
      <header className="sticky top-0 z-30 flex h-14 items-center gap-2 border-b bg-surface px-2 lg:hidden print:hidden">
        <MobileNavigation actor={actor} counts={counts} />
        <Logo />
      </header>
      <main id="content" className="lg:pl-56">
        {children}
      </main>
    </>
  );
}
