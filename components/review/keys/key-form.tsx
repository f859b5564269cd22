"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { Kbd } from "@/components/ui/kbd";

/** A key printed on a button. It is no part of the button's name, and a phone has no use for it. */
export function KeyHint({ children }: { children: ReactNode }): ReactNode {
  return (
    <span aria-hidden className="inline-flex max-sm:hidden">
      <Kbd>{children}</Kbd>
    </span>
  );
}

export function useSubmitKeyName(): string {
  const onApple = useSyncExternalStore(
    () => () => {},
    () => /Mac|iPhone|iPad/.test(navigator.userAgent),
    () => false,
  );
  return onApple ? "⌘ Enter" : "Ctrl Enter";
}

export function SubmitKey(): ReactNode {
  return <KeyHint>{useSubmitKeyName()}</KeyHint>;
}

interface KeyFormProps {
  onSubmit: () => void;
  /** Escape. */
  onCancel?: () => void;
  className?: string;
  children: ReactNode;
}

/** A form that Ctrl/Cmd+Enter submits. The key goes no further, so it never also decides the review. */
export function KeyForm({ onSubmit, onCancel, ...form }: KeyFormProps): ReactNode {
  return (
    <form
      {...form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      onKeyDown={(event) => {
        if (event.key === "Escape" && event.target instanceof HTMLElement) {
          if (onCancel) onCancel();
          else event.target.blur();
        }
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        if (!event.repeat) event.currentTarget.requestSubmit();
      }}
    />
  );
}
