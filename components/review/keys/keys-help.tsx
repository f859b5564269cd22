"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Kbd } from "@/components/ui/kbd";
import { KeyHint, useSubmitKeyName } from "./key-form";
import { useKeys } from "./use-keys";

export function KeysHelp(): ReactNode {
  const [open, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  const groups: Record<string, [does: string, ...keys: string[]][]> = {
    Move: [
      ["Previous or next row, or failure", "↑", "↓"],
      ["Open the row", "Enter"],
      ["Previous or next draft", "←", "→"],
      ["Back to the queue", "Q"],
    ],
    "Resolve a failure": [
      ["Accept the fix", "A"],
      ["Accept every fix", "Shift A"],
      ["Edit the sentence", "E"],
      ["Edit the whole text", "Shift E"],
      ["Override with a reason", "O"],
      ["Undo", "Z"],
    ],
    Decide: [
      ["Approve and go on, or send what you typed", useSubmitKeyName()],
      ["Ask for changes", "C"],
      ["Reject", "R"],
      ["Comment", "M"],
    ],
  };
  return (
    <>
      <Button variant="ghost" size="sm" className="max-sm:hidden" onClick={() => setOpen(true)}>
        Keys <KeyHint>?</KeyHint>
      </Button>
      <Dialog title="Keyboard shortcuts" size="sm" open={open} onOpenChange={setOpen}>
        {Object.entries(groups).map(([name, rows]) => (
          <section key={name} className="mt-4">
            <h3 className="mb-1 text-xs font-medium text-muted-foreground">{name}</h3>
            <dl>
              {rows.map(([does, ...keys]) => (
                <div key={does} className="flex items-center justify-between gap-4 py-1">
                  <dt>{does}</dt>
                  <dd className="flex shrink-0 gap-1">
                    {keys.map((key) => (
                      <Kbd key={key}>{key}</Kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </Dialog>
    </>
  );
}
