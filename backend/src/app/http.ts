import fastifyCookie from '@fastify/cookie';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { AccessGuard } from '../auth/access.guard.ts';
import { SessionCookie } from '../auth/sessions/session-cookie.ts';
import { Sessions } from '../auth/sessions/sessions.ts';
import { LIMITS } from '../contract/limits.ts';
import { UNATTENDED_HEADER } from '../contract/unattended.ts';
import { MINUTE } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { Outbox } from '../platform/events/outbox.ts';
import { addBodyParsers } from '../platform/http/body-parsers.ts';
import { ProblemFilter, sendProblem } from '../platform/http/problem.filter.ts';
import { Problem } from '../platform/http/problem.ts';
import { CONTENT_SECURITY_POLICY, addRequestHooks } from '../platform/http/request-hooks.ts';
import { serveSites } from '../platform/http/sites.ts';
import { ValidationPipe } from '../platform/http/validation.ts';
import { DASHBOARD_PATH, mountQueueDashboard } from '../platform/queues/dashboard.ts';
import { Queues } from '../platform/queues/queues.ts';
import { CrawlerFiles } from '../site/crawler-files.ts';
import { Pages } from '../site/pages.ts';
import { API_PREFIX, describeApi } from './openapi.ts';

export function httpAdapter({ trustProxy }: Config): FastifyAdapter {
  return new FastifyAdapter({
    trustProxy: typeof trustProxy === 'number' ? (_address: string, hop: number) => hop < trustProxy : trustProxy,
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 2 * MINUTE,
    genReqId: () => crypto.randomUUID(),
    frameworkErrors: (error: Error, _request: unknown, reply: unknown) => sendProblem(reply as FastifyReply, error),
    skipMiddie: true,
  });
}

async function admitToDashboard(guard: AccessGuard, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
  // Bull Board finds its own files through a <base> element.
  reply.header('content-security-policy', CONTENT_SECURITY_POLICY.replace("base-uri 'none'", "base-uri 'self'"));
  // It polls for as long as it is open, and cannot say whether anyone is at it.
  if (request.method === 'GET' && request.url.startsWith(`${DASHBOARD_PATH}/api/`))
    request.headers[UNATTENDED_HEADER] = 'true';
  try {
    return await guard.admit(request, 'staff');
  } catch (error) {
    const needsLogin = error instanceof Problem && error.status === 401;
    if (needsLogin && request.headers['sec-fetch-mode'] === 'navigate')
      reply.redirect(`/login?returnTo=${DASHBOARD_PATH}`);
    else sendProblem(reply, error);
    return reply;
  }
}

/** Puts the API, its reference, the queue dashboard and both sites on one origin. */
export async function mountHttp(app: NestFastifyApplication, config: Config): Promise<void> {
  const server: FastifyInstance = app.getHttpAdapter().getInstance();
  app.setGlobalPrefix(API_PREFIX);
  app.useGlobalPipes(new ValidationPipe());
  app.useGlobalFilters(new ProblemFilter());
  addRequestHooks(server, config.publicUrl);
  await addBodyParsers(server);
  await server.register(fastifyCookie, { hook: false });

  SwaggerModule.setup(`${API_PREFIX}/docs`, app, () => describeApi(app), {
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    raw: ['json'],
    customSiteTitle: 'Hoiban API',
    swaggerOptions: { validatorUrl: null },
  });
  const guard = app.get(AccessGuard);
  await mountQueueDashboard(server, {
    queues: app.get(Queues).all(),
    outbox: app.get(Outbox),
    guard: (request, reply) => admitToDashboard(guard, request, reply),
    async logOut({ caller }, reply) {
      await app.get(Sessions).end(caller);
      app.get(SessionCookie).clear(reply);
      return reply.redirect('/login', 303);
    },
  });
  const [pages, crawlers] = [app.get(Pages), app.get(CrawlerFiles)];
  server.get('/robots.txt', (_request, reply) => reply.type('text/plain; charset=utf-8').send(crawlers.robots()));
  server.get('/sitemap.xml', async (_request, reply) =>
    reply.type('application/xml; charset=utf-8').send(await crawlers.sitemap()),
  );
  await serveSites(server, (request, reply) => pages.send(request, reply));
}
