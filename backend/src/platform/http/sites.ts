import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, RouteHandlerMethod } from 'fastify';
import { notFound } from './problem.ts';

/** Three folders below `dist` when built, and four below the package when run from source. */
export const DIST = join(import.meta.dirname, import.meta.filename.endsWith('.ts') ? '../../../../dist' : '../../..');

function sendFile(reply: FastifyReply, site: string, path: string): FastifyReply {
  return reply.sendFile(path, join(DIST, site));
}

/** Serves both built sites. A path that names no file gets the site's page, whose router takes over. */
export async function serveSites(server: FastifyInstance, sendStudentPage: RouteHandlerMethod): Promise<void> {
  await server.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders: (reply, path) => {
      const hasHashInName = path.includes(`${sep}assets${sep}`);
      reply.header('cache-control', hasHashInName ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const [, first = '', ...rest] = `/${request.params['*']}`.split('/');
    if (first === 'api') throw notFound('Route');
    const [site, path] = first === 'admin' ? ['admin', rest.join('/')] : ['frontend', request.params['*']];
    const isFile = /^(assets\/[\w.-]+|[\w-]+\.(svg|png|ico|txt|webmanifest))$/.test(path);
    if (isFile || site === 'admin') return sendFile(reply, site, isFile ? path : 'index.html');
    return sendStudentPage.call(server, request, reply);
  });
}
