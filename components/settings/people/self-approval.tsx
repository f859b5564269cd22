"use client";

import { useOptimistic, type ReactNode } from "react";
import { setSelfApproval } from "@/app/(dashboard)/settings/people/actions";
import { Card, CardBody, CardHeader } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { useAction } from "@/components/ui/use-action";

export function SelfApproval({ allowed }: { allowed: boolean }): ReactNode {
  const [shown, show] = useOptimistic(allowed);
  const save = useAction(
    (allow: boolean) => {
      show(allow);
      return setSelfApproval(allow);
    },
    { success: "Setting saved" },
  );
  return (
    <Card>
      <CardHeader title="A team of one" description="As a rule, nobody approves their own draft." />
      <CardBody>
        <Checkbox
          label="Allow approving one's own drafts"
          hint="For when there is nobody else to ask. This change, and each such approval, goes in the audit log."
          checked={shown}
          onChange={(event) => save.run(event.target.checked)}
        />
      </CardBody>
    </Card>
  );
}
