import { useSyncExternalStore } from "react";

/** State that lives outside React. A change to the same values wakes nobody, so most keystrokes render nothing. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: State) {}

  get state(): State {
    return this.current;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected set(changes: Partial<State>): void {
    if (Object.entries(changes).every(([key, value]) => this.current[key as keyof State] === value)) return;
    this.current = { ...this.current, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export function useStore<State extends object>(store: Store<State>): State {
  const read = (): State => store.state;
  return useSyncExternalStore(store.subscribe, read, read);
}

/** Renders again only when this field changes. */
export function useStoreField<State extends object, Key extends keyof State>(
  store: Store<State>,
  key: Key,
): State[Key] {
  const read = (): State[Key] => store.state[key];
  return useSyncExternalStore(store.subscribe, read, read);
}
