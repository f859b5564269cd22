import type { ReactNode } from "react";
import { KeyList } from "@/components/settings/api-keys/key-list";
import { RateLimitForm } from "@/components/settings/api-keys/rate-limit-form";
import { pageContext } from "@/lib/auth/request";
import { getApiSettings } from "@/lib/services/api-keys/api-settings";
import { listKeys } from "@/lib/services/api-keys/list-keys";

export const metadata = { title: "API keys" };

export default async function ApiKeysPage(): Promise<ReactNode> {
  const context = await pageContext("keys.manage");
  const { keys, owners } = await listKeys(context);
  const { requestsPerMinute } = await getApiSettings(context);
  return (
    <>
      <KeyList keys={keys} owners={owners} ownId={context.actor.id} />
      <RateLimitForm requestsPerMinute={requestsPerMinute} />
    </>
  );
}
