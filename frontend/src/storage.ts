export interface BrowserStore<Value> {
  read: () => Value | undefined;
  write: (value: Value) => void;
  clear: () => void;
}

/** Storage may be blocked or full. The site then forgets things on a reload, and otherwise works. */
function attempt<Result>(operation: () => Result): Result | undefined {
  try {
    return operation();
  } catch {
    return undefined;
  }
}

type Area = 'localStorage' | 'sessionStorage';

const inMemory = new Map<string, string>();

/** One key that holds plain text. */
export function textStore(area: Area, key: string): BrowserStore<string> {
  return {
    read: () => attempt(() => window[area].getItem(key)) ?? inMemory.get(key),
    write: (value) => {
      try {
        window[area].setItem(key, value);
      } catch {
        inMemory.set(key, value);
      }
    },
    clear: () => {
      inMemory.delete(key);
      attempt(() => window[area].removeItem(key));
    },
  };
}

/** One key that holds JSON. */
export function browserStore<Value>(area: Area, key: string): BrowserStore<Value> {
  const text = textStore(area, key);
  return {
    read: () => attempt(() => JSON.parse(text.read() ?? '') as Value),
    write: (value) => text.write(JSON.stringify(value)),
    clear: text.clear,
  };
}

/** Everything that this tab has stored, by key. */
export function sessionEntries(): [key: string, value: string][] {
  return attempt(() => Object.entries<string>(sessionStorage)) ?? [];
}

/** So that the next person at a shared computer finds nobody's draft. */
export function clearSessionStorage(): void {
  attempt(() => sessionStorage.clear());
}
