"use client";

import { clsx } from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { Tabs as Radix } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";

const LIST = "flex flex-wrap gap-x-1 shadow-[inset_0_-1px_var(--color-border)]";
const TAB = clsx(
  "flex h-10 shrink-0 items-center gap-1.5 border-b-2 border-transparent px-1.5 sm:px-2.5 font-medium whitespace-nowrap",
  "text-muted-foreground hover:text-foreground focus-visible:-outline-offset-2 [&_svg]:size-4",
  "data-[state=active]:border-foreground data-[state=active]:text-foreground",
);

export function Tabs(props: ComponentProps<typeof Radix.Root>): ReactNode {
  return <Radix.Root {...props} />;
}

export function TabsList({ className, ...props }: ComponentProps<typeof Radix.List>): ReactNode {
  return <Radix.List className={clsx(LIST, className)} {...props} />;
}

export function TabsTrigger({ className, ...props }: ComponentProps<typeof Radix.Trigger>): ReactNode {
  return <Radix.Trigger className={clsx(TAB, className)} {...props} />;
}

export function TabsContent(props: ComponentProps<typeof Radix.Content>): ReactNode {
  return <Radix.Content {...props} />;
}

interface LinkTabsProps {
  label: string;
  /** Without `active`, a tab is active when its `href` is the current path. */
  tabs: { href: string; label: ReactNode; count?: number; active?: boolean }[];
  className?: string;
}

/** Tabs that each have an address. */
export function LinkTabs({ label, tabs, className }: LinkTabsProps): ReactNode {
  const pathname = usePathname();
  return (
    <nav aria-label={label} className={clsx(LIST, className)}>
      {tabs.map(({ href, label, count, active = href === pathname }) => (
        <Link
          key={href}
          href={href}
          aria-current={active ? "page" : undefined}
          data-state={active ? "active" : undefined}
          className={TAB}
        >
          {label}
          {count !== undefined && (
            <span className="rounded-full bg-muted px-1.5 text-xs text-muted-foreground tabular-nums">{count}</span>
          )}
        </Link>
      ))}
    </nav>
  );
}
