import { DEFAULT_SETTINGS, describeFact, MAX_FACTS, type FactDescription, type FactEntry } from "@/lib/engine";

// This file is pure, so that the editor can show how a fact will be read before it is saved.

const MUST_NOT_SAY = /[_\s-]*must[_\s-]*not[_\s-]*say$/i;

/** For asking the engine what does not depend on the day. */
export const ANY_DAY = "2000-01-01";

/** "Cold-storage sites" becomes `cold_storage_sites`. Empty for a name with no letter or digit. */
export function keyFromName(name: string): string {
  const spelt = name.normalize("NFKC").toLowerCase().replace(/['’]/g, "").replaceAll("%", " pct ");
  return (spelt.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("_");
}

/** Only a key can mark a list as banned terms. */
export function newFactKey(name: string, { banned = false }: { banned?: boolean } = {}): string {
  const key = keyFromName(name);
  return banned && key && !key.includes("off_limits") ? `off_limits_${key}` : key;
}

export function factName(key: string, entry: FactEntry): string {
  return namingOf(key, entry).name;
}

export function isInternal(key: string, entry: FactEntry): boolean {
  return namingOf(key, entry).internal;
}

type Naming = Pick<FactDescription, "name" | "internal">;

/** An import, an export or a search asks this of every fact, and the answer seldom changes. */
const namings = new Map<string, Naming>();

function namingOf(key: string, { label, internal }: FactEntry): Naming {
  const asked = JSON.stringify([key, label, internal]);
  let naming = namings.get(asked);
  if (!naming) {
    if (namings.size > 3 * MAX_FACTS) namings.clear();
    const described = describeFact(key, { label, internal }, DEFAULT_SETTINGS, ANY_DAY);
    namings.set(asked, (naming = { name: described.name, internal: described.internal }));
  }
  return naming;
}

export function antiFactKey(subjectKey: string): string {
  return `${subjectKey}_must_not_say`;
}

/** What an anti-fact is about, in plain words. */
export function antiFactName(key: string): string {
  return factName(key.replace(MUST_NOT_SAY, "") || key, {});
}
