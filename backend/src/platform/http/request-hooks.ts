import type { FastifyInstance, FastifyRequest } from 'fastify';
import { worded } from '../../contract/wording.ts';
import { log } from '../logger.ts';
import { inScope } from '../scope.ts';
import { localeOf } from './language.ts';
import { sendProblem } from './problem.filter.ts';
import { Problem } from './problem.ts';
import type { CalledRequest } from './routes.ts';

const CROSS_SITE = worded(
  'Requests from other sites are refused',
  '不接受來自其他網站的請求',
  '不接受来自其他网站的请求',
);

/** Styles may be inline because the console's components inject theirs. Scripts may not. */
export const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

function securityHeaders(publicUrl: string): Record<string, string> {
  return {
    'content-security-policy': CONTENT_SECURITY_POLICY,
    'x-content-type-options': 'nosniff',
    // Links in mail carry tokens in their query.
    'referrer-policy': 'same-origin',
    ...(publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000; includeSubDomains' }),
  };
}

/** Browsers say where a request comes from. A request that says nothing is a program's, which has no ambient cookie. */
function isCrossSite({ method, headers }: FastifyRequest, publicUrl: string): boolean {
  if (method === 'GET' || method === 'HEAD' || method === 'OPTIONS') return false;
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  const { origin, host } = headers;
  return origin !== undefined && origin !== publicUrl && URL.parse(origin)?.host !== host;
}

export function addRequestHooks(server: FastifyInstance, publicUrl: string): void {
  const headers = securityHeaders(publicUrl);

  server.addHook('onRequest', (request, reply, next) => {
    reply.headers(headers).header('x-request-id', request.id);
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    if (!isCrossSite(request, publicUrl)) return next();
    sendProblem(reply, new Problem(403, 'cross_site', CROSS_SITE));
  });

  // After the body is read: the socket's events would not carry the scope.
  server.addHook('preHandler', (request, _reply, next) =>
    inScope({ requestId: request.id, locale: localeOf(request) }, next),
  );

  // The route's pattern, not its address, which may hold a token or a searched name.
  server.addHook('onResponse', (request, reply, next) => {
    const { id: requestId, method, routeOptions, caller } = request as CalledRequest;
    const entry = {
      requestId,
      userId: caller?.userId,
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
    };
    log[request.url.startsWith('/api/') ? 'info' : 'debug'](entry, 'request');
    next();
  });
}
