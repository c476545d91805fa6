import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { once } from 'es-toolkit';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SessionCookie } from '../auth/sessions/session-cookie.ts';
import { Sessions } from '../auth/sessions/sessions.ts';
import { ClassTypes } from '../classes/catalog/class-types.ts';
import { ClassLists } from '../classes/lists/class-lists.ts';
import { classesQuery } from '../contract/classes.ts';
import { id } from '../contract/fields.ts';
import { LIMITS } from '../contract/limits.ts';
import { CLASSES_PER_PAGE, LANGUAGE_COOKIE, type PageFacts, type RenderedPage } from '../contract/pages.ts';
import { DIST } from '../platform/http/sites.ts';
import { log } from '../platform/logger.ts';
import { Settings } from '../platform/settings/settings.ts';

const loadTemplate = once(() => readFile(join(DIST, 'frontend/index.html'), 'utf8'));
const loadRenderer = once(
  (): Promise<{ renderPage: (facts: PageFacts) => Promise<RenderedPage> }> =>
    import(pathToFileURL(join(DIST, 'frontend/server/render-page.js')).href),
);

/** The address decides, then an earlier choice, then the browser. */
function languagesOf({ headers, server }: FastifyRequest, search: URLSearchParams): string[] {
  const chosen = server.parseCookie(headers.cookie ?? '')[LANGUAGE_COOKIE];
  const accepted = headers['accept-language']?.match(/\b[a-z]{2,3}\b(-\w+)*/gi) ?? [];
  return [search.get('lang'), chosen, ...accepted].flatMap((tag) => tag || []);
}

function filled(template: string, { locale, head, body }: RenderedPage): string {
  return template
    .replace('<html lang="en">', `<html lang="${locale}">`)
    .replace('<div id="root">', (root) => root + body)
    .replace(/<!--head-->.*?<!--\/head-->/s, () => head);
}

/** The student site's pages. They are read as a visitor would read them, whoever asks. */
@Injectable()
export class Pages {
  constructor(
    private readonly settings: Settings,
    private readonly types: ClassTypes,
    private readonly classes: ClassLists,
    private readonly cookie: SessionCookie,
    private readonly sessions: Sessions,
  ) {}

  async send(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { status, html } = await this.pageFor(request);
    reply.status(status).type('text/html; charset=utf-8');
    reply.headers({ 'cache-control': 'no-cache', vary: 'accept-encoding, accept-language, cookie' });
    if (!request.headers['accept-encoding']?.includes('gzip')) return reply.send(html);
    return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(html));
  }

  private async pageFor(request: FastifyRequest): Promise<{ status: number; html: string }> {
    const template = await loadTemplate();
    try {
      const facts = await this.factsFor(request);
      const isMissing = facts.isDrawn && !facts.weekly && facts.path.startsWith('/classes/');
      return { status: isMissing ? 404 : 200, html: filled(template, await (await loadRenderer()).renderPage(facts)) };
    } catch (error) {
      // The site's script then says that it is unavailable, and offers to try again.
      log.warn({ err: error }, 'page not rendered');
      return { status: 503, html: template };
    }
  }

  private async factsFor(request: FastifyRequest): Promise<PageFacts> {
    const { pathname, search, searchParams } = new URL(`http://site${request.url}`);
    const path = pathname.replace(/(.)\/$/, '$1');
    const token = this.cookie.read(request);
    const isDrawn = !(token && (await this.sessions.withToken(token)));
    const { data: classId } = id.safeParse(/^\/classes\/(.+)/.exec(path)?.[1]);
    const weekly = classId ? (await this.classes.views([classId])).get(classId) : undefined;
    const { data: query } = classesQuery.safeParse({ classType: searchParams.get('class_type') || undefined });
    const hasList = isDrawn && path === '/classes' && query;
    return {
      path,
      search,
      isDrawn,
      languages: languagesOf(request, searchParams),
      school: await this.settings.forAnyone(),
      classTypes: (await this.types.listActive({ limit: LIMITS.pageSize, offset: 0 })).items,
      classes: hasList ? await this.classes.forStudents({ ...query, limit: CLASSES_PER_PAGE }) : undefined,
      weekly: weekly?.visibility === 'private' ? undefined : weekly,
    };
  }
}
