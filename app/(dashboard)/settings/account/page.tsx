import type { ReactNode } from "react";
import { PasswordForm } from "@/components/settings/password-form";
import { ProfileForm } from "@/components/settings/profile-form";
import { pageContext } from "@/lib/auth/request";
import { getOwnAccount } from "@/lib/services/people/own-account";

export const metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const person = await getOwnAccount(await pageContext("account.manage"));
  return (
    <>
      <ProfileForm person={person} />
      <PasswordForm />
    </>
  );
}
