"use client";

import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { useOptimistic, useTransition } from "react";

export interface TableAddress {
  get: (name: string) => string;
  /** Sets parameters, or removes those that are empty. Any change but a change of page goes back to the first. */
  set: (changes: Record<string, string>) => void;
  loading: boolean;
}

/** A table's state lives in the address, so that the server can read it and a view can be shared. */
export function useTableAddress(): TableAddress {
  const router = useRouter();
  const pathname = usePathname();
  const [loading, startTransition] = useTransition();
  const [search, setSearch] = useOptimistic(useSearchParams().toString());

  function set(changes: Record<string, string>): void {
    const next = new URLSearchParams(search);
    for (const [name, value] of Object.entries({ page: "", ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    startTransition(() => {
      setSearch(next.toString());
      router.replace(next.size > 0 ? `${pathname}?${next}` : pathname, { scroll: false });
    });
  }

  return { get: (name) => new URLSearchParams(search).get(name) ?? "", set, loading };
}
