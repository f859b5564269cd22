"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { FileDrop } from "@/components/ui/file-drop";
import { Form } from "@/components/ui/form";
import { Textarea } from "@/components/ui/textarea";
import { useUpload } from "./use-upload";

export function CheckRunDialog(): ReactNode {
  // Kept here, so that closing the dialog by mistake loses nothing.
  const [pasted, setPasted] = useState("");
  const { run, pending, failure } = useUpload({ inline: true });
  return (
    <Dialog
      title="Check a run"
      description="Give the agent's transcript, with its tool calls. Nothing in it is ever run."
      trigger={
        <Button variant="primary">
          <Plus /> Check a run
        </Button>
      }
    >
      <Form className="flex flex-col gap-4" onSubmit={() => run(pasted)}>
        <FileDrop
          label={pending ? "Checking…" : "Drop a transcript, or choose one"}
          hint="A Claude Code or Codex log, or Anthropic or OpenAI messages. Up to 100 MB."
          accept=".json,.jsonl,.ndjson,.txt,.log"
          disabled={pending}
          onFiles={([file]) => run(file)}
        />
        <Field label="Or paste it">
          <Textarea
            rows={6}
            spellCheck={false}
            className="font-mono text-xs"
            value={pasted}
            onChange={(event) => setPasted(event.target.value)}
          />
        </Field>
        {failure && (
          <Banner role="alert" tone="fail" title="The run was not checked">
            {failure.message}
          </Banner>
        )}
        <DialogFooter>
          <Button type="submit" variant="primary" loading={pending} disabled={!pasted.trim()}>
            Check
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
