"use client";

import type { ReactNode } from "react";
import { removeSampleAction } from "@/app/(dashboard)/ground-truth/actions";
import { Banner } from "@/components/ui/banner";
import { Button } from "@/components/ui/button";
import { Dialog, DialogFooter } from "@/components/ui/dialog";
import { useSave } from "./editing/use-save";

export function SampleBanner(): ReactNode {
  const saving = useSave(removeSampleAction, { said: "Sample company removed", inline: false });
  const remove = (
    <Dialog
      title="Remove the sample company?"
      description="Its facts, anti-facts and quotes will be deleted. Any that you have added or edited will stay."
      size="sm"
      trigger={<Button size="sm">Remove the sample</Button>}
    >
      <DialogFooter>
        <Button variant="danger" loading={saving.pending} onClick={() => saving.run()}>
          Remove
        </Button>
      </DialogFooter>
    </Dialog>
  );
  return (
    <Banner tone="neutral" actions={remove}>
      This is an invented sample company. Remove it when you are ready to add your own facts.
    </Banner>
  );
}
