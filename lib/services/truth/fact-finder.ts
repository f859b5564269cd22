import { itemsOf, type Truth } from "./load-truth";
import { factName, keyFromName } from "./naming";

/**
 * Finds the fact that a typed name stands for: by its key, then its plain name, then an alias, in any letter case.
 * A name that fits two facts equally finds neither.
 */
export function factFinder(truth: Truth): (name: string) => string | undefined {
  const [byKey, byName, byAlias] = Array.from({ length: 3 }, () => new Map<string, Set<string>>());
  const add = (lookup: Map<string, Set<string>>, name: string, key: string): void => {
    lookup.set(keyFromName(name), (lookup.get(keyFromName(name)) ?? new Set<string>()).add(key));
  };
  for (const { key, content } of itemsOf(truth, "fact")) {
    add(byKey, key, key);
    add(byName, factName(key, content.entry), key);
    for (const alias of content.entry.aliases ?? []) add(byAlias, alias, key);
  }
  return (name) => {
    if (truth.versions.has(name)) return name;
    const typed = keyFromName(name);
    // "ARR" and `current_arr` have the same plain name.
    const keys =
      byKey.get(typed) ?? byName.get(typed) ?? byAlias.get(typed) ?? byName.get(keyFromName(factName(typed, {})));
    return keys?.size === 1 ? [...keys][0] : undefined;
  };
}
