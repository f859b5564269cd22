import type { ReactNode } from "react";
import { ConnectionCard } from "@/components/settings/models/connection-card";
import { ModelSettingsForm } from "@/components/settings/models/model-settings-form";
import { TokenUseCard } from "@/components/settings/models/token-use-card";
import { pageContext } from "@/lib/auth/request";
import { getModelSettings } from "@/lib/services/model/get-model-settings";
import { getTokenUse } from "@/lib/services/model/get-token-use";

export const metadata = { title: "Models" };

export default async function ModelSettingsPage(): Promise<ReactNode> {
  const context = await pageContext("settings.write");
  const { connected, settings } = await getModelSettings(context);
  return (
    <>
      <ConnectionCard connected={connected} />
      <ModelSettingsForm settings={settings} />
      <TokenUseCard {...await getTokenUse(context)} />
    </>
  );
}
