"use client";

import { ChevronsUpDown, LogOut, Monitor, Moon, Sun, UserRound, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { useState, type ReactNode } from "react";
import { signOutAction } from "@/app/(account)/actions";
import { Menu, MenuChoice, MenuItem, MenuLabel, MenuSeparator } from "@/components/ui/menu";
import { useAction } from "@/components/ui/use-action";
import { ROLE_NAMES, type Actor } from "@/lib/services/core/permissions";
import { applyTheme, readTheme, type Theme } from "./theme";

const THEMES: [Theme, string, LucideIcon][] = [
  ["system", "Match the system", Monitor],
  ["light", "Light", Sun],
  ["dark", "Dark", Moon],
];

export function UserMenu({ actor, onNavigate }: { actor: Actor; onNavigate?: () => void }): ReactNode {
  const signOut = useAction(signOutAction);
  const initials = actor.name.split(/\s+/, 2).map(([first]) => first);
  return (
    <div className="p-2.5">
      <Menu
        align="start"
        trigger={
          <button type="button" className="flex w-full items-center gap-2.5 rounded-md p-2 text-left hover:bg-muted">
            <span
              aria-hidden
              className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-[11px] font-semibold text-accent uppercase"
            >
              {initials}
            </span>
            <span className="min-w-0 flex-1 leading-tight">
              <span className="block truncate text-[13px] font-medium">{actor.name}</span>
              <span className="text-xs text-muted-foreground">{ROLE_NAMES[actor.role]}</span>
            </span>
            <ChevronsUpDown className="size-3.5 text-muted-foreground" />
          </button>
        }
      >
        <MenuLabel>Theme</MenuLabel>
        <ThemeChoice />
        <MenuSeparator />
        <MenuItem asChild>
          <Link href="/settings/account" onClick={onNavigate}>
            <UserRound /> Your account
          </Link>
        </MenuItem>
        <MenuItem onSelect={() => signOut.run()}>
          <LogOut /> Sign out
        </MenuItem>
      </Menu>
    </div>
  );
}

/** Rendered only once the menu is open, so it may read the document. */
function ThemeChoice(): ReactNode {
  const [theme, setTheme] = useState(() => readTheme(document.documentElement.dataset.theme));
  return (
    <MenuChoice
      value={theme}
      onChange={(chosen) => {
        setTheme(chosen);
        applyTheme(chosen);
      }}
      options={THEMES.map(([value, name, Icon]) => ({
        value,
        label: (
          <>
            <Icon /> {name}
          </>
        ),
      }))}
    />
  );
}
