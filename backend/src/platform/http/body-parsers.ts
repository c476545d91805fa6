import fastifyMultipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { Problem } from './problem.ts';

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(400, 'invalid_json', `${what} is not valid JSON`);
  }
}

export async function addBodyParsers(server: FastifyInstance): Promise<void> {
  server.removeAllContentTypeParsers();
  // Many clients name JSON on a request that has no body.
  server.addContentTypeParser('application/json', { parseAs: 'string' }, async (_request: unknown, text: string) =>
    text.trim() ? parseJson(text, 'The request body') : undefined,
  );
  // Mail programs post a form to unsubscribe. No route reads one.
  server.addContentTypeParser(
    ['application/x-www-form-urlencoded', 'text/plain'],
    { parseAs: 'buffer' },
    async () => undefined,
  );
  await server.register(fastifyMultipart);
}
