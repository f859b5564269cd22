import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AccountCard } from "@/components/account/account-card";
import { AccountForm } from "@/components/account/account-form";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { currentContext } from "@/lib/auth/request";
import { returnPath } from "@/lib/auth/return-path";
import { visitorContext } from "@/lib/services/core";
import { needsSetup } from "@/lib/services/people/setup-link";
import { signInAction } from "../actions";

export const metadata = { title: "Sign in" };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if (await currentContext()) redirect(next);
  if (await needsSetup(visitorContext())) {
    return (
      <AccountCard
        title="One step to go"
        description="Open the set-up link that was printed in the terminal when the server started. It creates the first admin. If you have lost it, start the server again for a new one."
      />
    );
  }
  return (
    <>
      <AccountCard title="Sign in" description="Check a draft against your company's ground truth.">
        <AccountForm action={signInAction} submit="Sign in">
          <input type="hidden" name="next" value={next} />
          <Field label="Email">
            <Input name="email" type="email" autoComplete="username" required autoFocus />
          </Field>
          <Field label="Password">
            <Input name="password" type="password" autoComplete="current-password" required />
          </Field>
        </AccountForm>
      </AccountCard>
      <p className="text-center text-[13px] text-muted-foreground">
        No account, or no password? Ask an admin for a link.
      </p>
    </>
  );
}
