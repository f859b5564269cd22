import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Card, CardHeader } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Time } from "@/components/ui/time";
import type { ListedKey } from "@/lib/services/api-keys/list-keys";
import { ROLE_NAMES } from "@/lib/services/core/permissions";
import { CreateKeyDialog, type OwnerChoice } from "./create-key-dialog";
import { RevokeKeyDialog } from "./revoke-key-dialog";

export function KeyList({ keys, ...choice }: OwnerChoice & { keys: ListedKey[] }): ReactNode {
  const description = (
    <>
      A key lets a program use the{" "}
      <a className="link" href="/api/v1/openapi.json" target="_blank">
        HTTP API
      </a>{" "}
      and MCP with its owner's role. It can never approve a draft.
    </>
  );
  return (
    <Card>
      <CardHeader title="API keys" description={description} actions={<CreateKeyDialog {...choice} />} />
      {keys.length === 0 ? (
        <EmptyState
          icon={KeyRound}
          title="No keys yet"
          description="Create one to check drafts from a publishing tool or an AI assistant, or to send in metrics."
        />
      ) : (
        <ul className="mt-3">
          {keys.map(({ id, name, ending, owner, createdAt, createdByName }) => (
            <li key={id} className="flex items-center gap-2 border-t px-5 py-2.5">
              <div className="min-w-0 flex-1 wrap-anywhere">
                <p className="font-medium">
                  {name} <span className="ml-1 font-mono text-xs font-normal text-muted-foreground">hg_…{ending}</span>
                </p>
                <p className="text-[13px] text-muted-foreground">
                  Acts as {owner.name} ({ROLE_NAMES[owner.role].toLowerCase()}) · made by {createdByName} on{" "}
                  <Time value={createdAt} format="date" />
                </p>
              </div>
              <RevokeKeyDialog id={id} name={name} />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
