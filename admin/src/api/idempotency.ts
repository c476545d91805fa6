import { newId } from './new-id.ts';

let key: string | undefined;

/**
 * Sends a change. The server acts once for each key, address and body, so one key serves until some change is
 * answered: a double click or a retry after a lost reply repeats it, while cancel, restore and cancel again do not.
 */
export async function sendOnce(request: Request): Promise<Response> {
  key ??= newId();
  if (request.method === 'POST') request.headers.set('Idempotency-Key', key);
  const response = await fetch(request);
  if (response.status < 500) key = undefined;
  return response;
}
