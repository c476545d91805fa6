import { Pool } from 'undici';

export interface Call {
  method?: 'GET' | 'POST';
  path: string;
  cookie?: string;
  body?: object;
}

export async function send(pool: Pool, { method = 'GET', path, cookie, body }: Call) {
  const headers = { cookie, ...(body && { 'content-type': 'application/json' }) };
  const answer = await pool.request({ method, path: `/api${path}`, headers, body: body && JSON.stringify(body) });
  const bytes = await answer.body.bytes();
  if (answer.statusCode >= 300)
    throw new Error(`${method} ${path} answered ${answer.statusCode}: ${Buffer.from(bytes)}`);
  return bytes;
}

export async function answerTo(origin: string, call: Call) {
  const pool = new Pool(origin);
  const bytes = await send(pool, call).finally(() => pool.close());
  return JSON.parse(Buffer.from(bytes).toString());
}

/** Makes `count` calls over that many connections, each sending its next as soon as it has an answer. */
export async function drive(
  origin: string,
  count: number,
  connections: number,
  callFor: (index: number) => Call | Call[],
  untimedBefore?: (index: number, send: (call: Call) => Promise<unknown>) => Promise<void>,
) {
  const pool = new Pool(origin, { connections: null });
  const latencies: number[] = [];
  let next = 0;
  const began = performance.now();
  await Promise.all(
    Array.from({ length: connections }, async () => {
      while (next < count) {
        const index = next++;
        await untimedBefore?.(index, (call) => send(pool, call));
        const sent = performance.now();
        await Promise.all([callFor(index)].flat().map((call) => send(pool, call)));
        latencies.push(performance.now() - sent);
      }
    }),
  );
  const perSecond = (1000 * count) / (performance.now() - began);
  await pool.close();
  return { perSecond, latencies };
}
