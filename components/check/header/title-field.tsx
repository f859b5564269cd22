import { type ReactNode, useState } from "react";
import { useAction } from "@/components/ui/use-action";
import { useDraft } from "../session-context";

export function TitleField({ locked }: { locked: boolean }): ReactNode {
  const { session, title, stored } = useDraft();
  const [typed, setTyped] = useState<string | null>(null);
  const rename = useAction((name: string) => session.rename(name).finally(() => setTyped(null)));
  const look = "truncate text-xl leading-8 font-semibold tracking-tight";
  if (!stored || locked) return <h1 className={look}>{title || "Check a draft"}</h1>;
  return (
    <>
      <h1 className="sr-only">{title}</h1>
      <input
        aria-label="Title"
        maxLength={200}
        value={typed ?? title}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={() => typed !== null && rename.run(typed)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Enter") currentTarget.blur();
          if (key === "Escape") setTyped(null);
        }}
        className={`${look} -mx-1.5 block w-full rounded-md px-1.5 hover:bg-muted focus-visible:outline-offset-0`}
      />
    </>
  );
}
