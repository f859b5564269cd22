type Fields = Record<string, unknown>;

/** An object or list, and what it held. */
interface Held {
  object: Fields;
  keys: string[];
  values: unknown[];
}

/**
 * Keeps what `build` makes of an object for as long as the object lives and is not changed. A caller may well update
 * a fact in place, and a check against the old value would be a false pass.
 */
export function perObject<Built>(build: (data: unknown) => Built): (data: unknown) => Built {
  const kept = new WeakMap<object, { built: Built; contents: Held[] }>();
  return (data) => {
    if (!isObject(data)) return build(data);
    const known = kept.get(data);
    if (known?.contents.every(isAsItWas)) return known.built;
    const built = build(data);
    kept.set(data, { built, contents: contentsOf(data) });
    return built;
  };
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A frozen object cannot change, though what it holds may. */
function contentsOf(data: Fields): Held[] {
  const objects = new Set([data]);
  for (const object of objects) for (const value of Object.values(object)) if (isObject(value)) objects.add(value);
  return [...objects]
    .filter((object) => !Object.isFrozen(object))
    .map((object) => ({ object, keys: Object.keys(object), values: Object.values(object) }));
}

function isAsItWas({ object, keys, values }: Held): boolean {
  return Object.keys(object).length === keys.length && keys.every((key, at) => object[key] === values[at]);
}
