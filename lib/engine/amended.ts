/**
 * A copy with some fields changed. Each `{ ...spread }` in the source gives its copies a hidden class of their own, and
 * code that meets more than four classes reads every field slowly. These copies share one.
 */
export function amended<Fields extends object>(original: Fields, changes: Partial<NoInfer<Fields>>): Fields {
  return Object.assign({}, original, changes);
}
