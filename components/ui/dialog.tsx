"use client";

import { clsx } from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { useRef, type ReactNode } from "react";
import { Button } from "./button";

const WIDTHS = { sm: "max-w-md", md: "max-w-xl", lg: "max-w-3xl", xl: "max-w-5xl" };

interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** Give either a trigger, or `open` and `onOpenChange`, or all three. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  size?: keyof typeof WIDTHS;
  children: ReactNode;
}

export function Dialog({ title, description, trigger, size = "md", children, ...state }: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  // Radix hands the focus back only to a trigger, and many dialogs are opened from a row or by a key.
  const opener = useRef<Element | null>(null);
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid items-start justify-items-center overflow-y-auto bg-black/45 p-3 sm:py-[10vh]">
          <Radix.Content
            {...(description ? {} : { "aria-describedby": undefined })}
            ref={content}
            onInteractOutside={(event) => {
              // A stray click must not throw away what was typed, or a link that is shown only once.
              if (content.current?.querySelector("input, textarea")) event.preventDefault();
            }}
            onOpenAutoFocus={() => void (opener.current = document.activeElement)}
            onCloseAutoFocus={() => !trigger && opener.current instanceof HTMLElement && opener.current.focus()}
            className={clsx(
              "relative w-full min-w-0 rounded-xl border bg-surface p-5 shadow-xl outline-none",
              WIDTHS[size],
            )}
          >
            <Radix.Title className="pr-8 text-base font-semibold tracking-tight wrap-anywhere">{title}</Radix.Title>
            {description && <Radix.Description className="mt-1 text-muted-foreground">{description}</Radix.Description>}
            <div className="mt-4">{children}</div>
            <Radix.Close asChild>
              <Button variant="ghost" size="icon" aria-label="Close" className="absolute top-3.5 right-3.5">
                <X />
              </Button>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The row of buttons at the foot of a dialog. It brings its own Cancel. */
export function DialogFooter({ cancel = "Cancel", children }: { cancel?: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mt-5 flex flex-wrap justify-end gap-2">
      <Radix.Close asChild>
        <Button>{cancel}</Button>
      </Radix.Close>
      {children}
    </div>
  );
}
