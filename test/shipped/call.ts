import type { Client } from '../support/client.ts';
import type { Stage } from './stage.ts';

/** One valid request. */
export interface Call {
  /** If left out: a visitor or a new family where the operation allows them, and otherwise the admin. */
  as?: Client;
  /** Values for the `{parameters}` of the path. Other fields are ignored, so a whole record will do. */
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: object;
  headers?: Record<string, string>;
}

/** By operation, like `'GET /admin/classes/{id}'`. Each makes what it needs, and gives the request to send. */
export type Calls = Record<string, (stage: Stage) => Call | Promise<Call>>;

/** For an operation that needs no input. */
export const plain = () => ({});

/** For an operation on a family's own record. */
export const asOwner = (record: { id: string; family: Client }) => ({ as: record.family, path: record });

export async function prepare(stage: Stage, make: Calls[string], access: string): Promise<Call> {
  const call = await make(stage);
  if (call.as) return call;
  if (access === 'anyone') return { ...call, as: stage.visitor() };
  return { ...call, as: access === 'signedIn' ? await stage.family() : stage.admin };
}

export function encode(value: unknown) {
  return encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());
}

export function send(operation: string, { as, path, query = {}, body, headers }: Call) {
  const [method, template] = operation.split(' ');
  const search = Object.entries(query).map(([name, value]) => `${name}=${encode(value)}`);
  const address = template.replace(/\{(\w+)\}/g, (_, name) => encode(path[name]));
  return as.send(method, search.length > 0 ? `${address}?${search.join('&')}` : address, body, headers);
}
