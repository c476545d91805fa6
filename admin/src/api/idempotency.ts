/** The keys of submissions that have had no answer yet, by address and body. */
const unanswered = new Map<string, string>();

/** `crypto.randomUUID` exists only over HTTPS, which a school's own network may lack. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/**
 * Sends a change. The same POST again, after a double click or a lost reply, carries the same `Idempotency-Key`, so
 * that the server acts once. Any answered change ends that: cancel, restore and cancel again are three actions.
 */
export async function sendOnce(request: Request): Promise<Response> {
  if (request.method === 'POST' && !request.headers.get('content-type')?.startsWith('multipart/')) {
    const submission = `${request.url} ${await request.clone().text()}`;
    const key = unanswered.get(submission) ?? newKey();
    unanswered.set(submission, key);
    request.headers.set('Idempotency-Key', key);
  }
  const response = await fetch(request);
  if (response.status < 500) unanswered.clear();
  return response;
}
