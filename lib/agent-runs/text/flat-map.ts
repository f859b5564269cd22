/** As the method of that name, which V8 runs about ten times slower than this loop. */
export function flatMap<Item, Part>(items: readonly Item[], partsOf: (item: Item) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (let at = 0; at < items.length; at += 1) {
    const parts = partsOf(items[at]);
    for (let part = 0; part < parts.length; part += 1) all.push(parts[part]);
  }
  return all;
}

export function flat<Part>(lists: readonly (readonly Part[])[]): Part[] {
  return flatMap(lists, (list) => list);
}
