"use client";

import { Search } from "lucide-react";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { Input } from "../input";
import { Select } from "../select";
import type { TableAddress } from "./use-table-address";

const TYPING_PAUSE_MS = 250;

export type TableFilter = { name: string; label: string } & (
  | {
      options: readonly { value: string; label: string }[];
      /** What no choice is called: "Any status". */
      all?: string;
    }
  | { type: "date" }
);

interface TableToolbarProps {
  address: TableAddress;
  search?: string;
  filters: readonly TableFilter[];
  actions?: ReactNode;
}

export function TableToolbar({ address, search, filters, actions }: TableToolbarProps): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      {search && <SearchBox label={search} value={address.get("q")} onSearch={(q) => address.set({ q })} />}
      {filters.map((filter) => (
        <Filter key={filter.name} filter={filter} address={address} />
      ))}
      {actions && <div className="ml-auto flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

function Filter({ filter, address }: { filter: TableFilter; address: TableAddress }): ReactNode {
  const { name, label } = filter;
  const control = {
    value: address.get(name),
    onChange: (event: { target: { value: string } }) => address.set({ [name]: event.target.value }),
  };
  if ("type" in filter) {
    return (
      <label className="flex min-w-0 gap-x-1.5 text-[13px] text-muted-foreground max-sm:grow max-sm:basis-2/5 max-sm:flex-col sm:items-center">
        {label}
        <Input type="date" className="px-2 sm:w-auto" {...control} />
      </label>
    );
  }
  return (
    <Select aria-label={label} className="max-sm:grow sm:max-w-52" {...control}>
      <option value="">{filter.all ?? `Any ${label.toLowerCase()}`}</option>
      {filter.options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

function SearchBox({
  label,
  value,
  onSearch,
}: {
  label: string;
  value: string;
  onSearch: (text: string) => void;
}): ReactNode {
  // Null while the box shows what the address holds.
  const [typed, setTyped] = useState<string | null>(null);
  if (typed === value) setTyped(null);

  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === null) return;
    const timer = setTimeout(() => search(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className="relative w-full sm:w-60">
      <Search className="pointer-events-none absolute top-2.5 left-2.5 size-4 text-muted-foreground" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        className="pl-8"
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
      />
    </div>
  );
}
