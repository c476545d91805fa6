import { browserStore } from '../storage.ts';

export interface KeptInput<Values> {
  edits: () => Partial<Values>;
  note: (name: string, value: unknown) => void;
  forget: () => void;
}

function isStorable([name, value]: [string, unknown]): boolean {
  return !/password|^code$/i.test(name) && !(value instanceof File);
}

/** A form's edits since it was last saved. With a key, all but passwords, codes and files also go into the tab's storage. */
export function keptInput<Values>(key: string | undefined): KeptInput<Values> {
  const store = key ? browserStore<Record<string, unknown>>('sessionStorage', `form:${key}`) : undefined;
  let edits = store?.read() ?? {};
  return {
    edits: () => edits as Partial<Values>,
    note: (name, value) => {
      edits[name] = value;
      store?.write(Object.fromEntries(Object.entries(edits).filter(isStorable)));
    },
    forget: () => {
      edits = {};
      store?.clear();
    },
  };
}
