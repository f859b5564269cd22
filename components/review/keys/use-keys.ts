"use client";

import { type KeyboardEvent as ReactKeyboardEvent, useEffectEvent, useLayoutEffect } from "react";

/** By the key's name: "ArrowDown", "a", "Shift+a", "?" or "Mod+Enter". */
type KeyActions = Record<string, (() => void) | false | undefined>;

function nameOf({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey) return `Mod+${key}`;
  // Shift is part of a letter's or an arrow's name, but is only the way to type a sign such as "?".
  const name = key.length === 1 ? key.toLowerCase() : key;
  return shiftKey && /^[a-z]/i.test(key) ? `Shift+${name}` : name;
}

function belongsElsewhere({ target }: KeyboardEvent): boolean {
  const typing = target instanceof Element && target.closest("form, input, textarea, select, [contenteditable]");
  return Boolean(typing || document.querySelector("[role=dialog], [role=menu]"));
}

/** For a pane that can take the focus, and has more text than it shows. */
export function keepArrowsForScrolling(event: ReactKeyboardEvent): void {
  const { scrollHeight, clientHeight } = event.currentTarget;
  if (scrollHeight > clientHeight && (event.key === "ArrowUp" || event.key === "ArrowDown")) event.stopPropagation();
}

/** Keys for the whole page. None acts while somebody types, while a dialog is open, or while `enabled` is false. */
export function useKeys(actions: KeyActions, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!enabled || event.defaultPrevented || event.altKey || belongsElsewhere(event)) return;
    const action = actions[nameOf(event)];
    if (!action) return;
    event.preventDefault();
    // A key that is held down would otherwise go on to decide items that nobody has seen.
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  });
  // Before the paint, so that a quick reviewer's first key on a new item is not lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
