"use client";

import { CircleAlert, CircleCheck, TriangleAlert, X } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { Button } from "./button";

const ICONS = {
  pass: <CircleCheck className="size-4 shrink-0 text-pass" />,
  warn: <TriangleAlert className="size-4 shrink-0 text-warn" />,
  fail: <CircleAlert className="size-4 shrink-0 text-fail" />,
};

interface ToastOptions {
  tone?: keyof typeof ICONS;
  action?: { label: string; onClick: () => void };
}

interface Toast extends ToastOptions {
  id: number;
  message: string;
}

const NONE: Toast[] = [];
const MOST_SHOWN = 3;
const listeners = new Set<() => void>();
let toasts = NONE;
let lastId = 0;

function show(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function dismiss(id: number): void {
  show(toasts.filter((toast) => toast.id !== id));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function toast(message: string, options: ToastOptions = {}): void {
  const id = ++lastId;
  show([...toasts.filter((shown) => shown.message !== message), { id, message, ...options }].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(id), options.tone === "fail" || options.action ? 10_000 : 5_000);
}

export function Toaster(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-4 z-60 flex flex-col items-center gap-2 [body:has([data-bottom-bar])_&]:bottom-26"
    >
      {shown.map(({ id, message, tone, action }) => (
        <div
          key={id}
          className="pointer-events-auto flex max-w-md items-center gap-2.5 rounded-lg border bg-surface py-1.5 pr-1.5 pl-3.5 shadow-lg"
        >
          {ICONS[tone ?? "pass"]}
          <p className="min-w-0 py-1 wrap-anywhere">{message}</p>
          {action && (
            <Button
              size="sm"
              onClick={() => {
                dismiss(id);
                action.onClick();
              }}
            >
              {action.label}
            </Button>
          )}
          <Button variant="ghost" size="icon" aria-label="Dismiss" onClick={() => dismiss(id)}>
            <X />
          </Button>
        </div>
      ))}
    </div>
  );
}
