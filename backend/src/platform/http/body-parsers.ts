import fastifyMultipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { worded } from '../../contract/wording.ts';
import { Problem } from './problem.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** A JSON body as it was sent, which is what a webhook's signature covers. */
    bodyText: string;
  }
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Problem(
      400,
      'invalid_json',
      worded(`${what} is not valid JSON`, '傳送的內容不是有效的 JSON', '发送的内容不是有效的 JSON'),
    );
  }
}

export async function addBodyParsers(server: FastifyInstance): Promise<void> {
  server.removeAllContentTypeParsers();
  server.decorateRequest('bodyText', '');
  server.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (request: FastifyRequest, text: string) => {
      request.bodyText = text;
      // Many clients name JSON on a request that has no body.
      return text.trim() ? parseJson(text, 'The request body') : undefined;
    },
  );
  // Mail programs post a form to unsubscribe. No route reads one.
  server.addContentTypeParser(
    ['application/x-www-form-urlencoded', 'text/plain'],
    { parseAs: 'buffer' },
    async () => undefined,
  );
  await server.register(fastifyMultipart);
}
