"use client";

import { clsx } from "clsx";
import {
  Bot,
  ChartLine,
  Database,
  FileText,
  Inbox,
  Library,
  MessageCircleQuestion,
  ScrollText,
  Settings,
  SpellCheck,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { can, type Actor, type Permission } from "@/lib/services/core/permissions";

interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
  permission: Permission;
}

const GROUPS: Destination[][] = [
  [
    { href: "/", label: "Check", icon: SpellCheck, permission: "drafts.check" },
    { href: "/drafts", label: "Drafts", icon: FileText, permission: "drafts.read" },
    { href: "/review", label: "Review", icon: Inbox, permission: "review.read" },
  ],
  [
    { href: "/ground-truth", label: "Ground truth", icon: Database, permission: "facts.read" },
    { href: "/sources", label: "Sources", icon: Library, permission: "sources.read" },
    { href: "/ask", label: "Ask", icon: MessageCircleQuestion, permission: "ask.run" },
    { href: "/runs", label: "Agent runs", icon: Bot, permission: "runs.read" },
  ],
  [
    { href: "/overview", label: "Overview", icon: ChartLine, permission: "overview.read" },
    { href: "/audit", label: "Audit", icon: ScrollText, permission: "audit.read" },
    { href: "/settings", label: "Settings", icon: Settings, permission: "settings.read" },
  ],
];

export interface NavigationProps {
  actor: Actor;
  /** What to show beside a page's name, by its address. */
  counts: Record<string, ReactNode>;
  onNavigate?: () => void;
}

export function Navigation({ actor, counts, onNavigate }: NavigationProps): ReactNode {
  const section = `/${usePathname().split("/")[1]}`;
  return (
    <nav aria-label="Main" className="flex flex-1 flex-col gap-4 overflow-y-auto px-2.5 py-1">
      {GROUPS.map((group) => (
        <ul key={group[0].href} className="flex flex-col gap-0.5">
          {group
            .filter(({ permission }) => can(actor, permission))
            .map(({ href, label, icon: Icon }) => (
              <li key={href}>
                <Link
                  href={href}
                  onClick={onNavigate}
                  aria-current={href === section ? "page" : undefined}
                  className={clsx(
                    "flex h-10 items-center gap-2.5 rounded-md px-2.5 font-medium lg:h-8",
                    href === section ? "bg-muted" : "text-muted-foreground hover:bg-muted/60 hover:text-foreground",
                  )}
                >
                  <Icon className="size-4" />
                  <span className="flex-1">{label}</span>
                  {counts[href]}
                </Link>
              </li>
            ))}
        </ul>
      ))}
    </nav>
  );
}
