import type { ReactNode } from "react";
import type { IssuedLink } from "@/app/(dashboard)/settings/people/actions";
import { Banner } from "@/components/ui/banner";
import { CopyField } from "@/components/ui/copy-field";
import { DialogFooter } from "@/components/ui/dialog";
import { Time } from "@/components/ui/time";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

/** The body of a dialog. The link uses the address in the admin's own browser, which is right behind any proxy. */
export function LinkToSend({ link }: { link: IssuedLink }): ReactNode {
  return (
    <>
      <p className="mb-3 text-muted-foreground">
        Send this link to <strong className="font-medium wrap-anywhere text-foreground">{link.email}</strong>. It works
        once, until <Time value={link.expiresAt} format="datetime" />, and is not shown again.
      </p>
      <CopyField label="Link" value={`${window.location.origin}/join?token=${link.token}`} />
      {THIS_COMPUTER.includes(window.location.hostname) && (
        <Banner tone="warn" title="This link works only on this computer" className="mt-3">
          For someone elsewhere, put the server&apos;s network address in place of {window.location.hostname}. The
          server must be started with <code>HOST=0.0.0.0</code>, or stand behind a proxy.
        </Banner>
      )}
      <DialogFooter cancel="Done" />
    </>
  );
}
