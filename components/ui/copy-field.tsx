"use client";

import { Check, Copy } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { Button } from "./button";
import { Input } from "./input";
import { toast } from "./toast";

/** A link or a key to be copied. */
export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      // A page served over plain HTTP has no clipboard.
      input.current?.select();
      toast("It is selected: press Ctrl+C or ⌘C to copy it.");
    }
  }

  return (
    <div className="flex gap-2">
      <Input
        ref={input}
        aria-label={label}
        value={value}
        readOnly
        onFocus={(event) => event.target.select()}
        className="font-mono sm:text-xs"
      />
      <Button variant="primary" onClick={copy} autoFocus>
        {copied ? <Check /> : <Copy />}
        {copied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
