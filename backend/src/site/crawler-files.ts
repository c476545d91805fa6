import { Injectable } from '@nestjs/common';
import { escape } from 'es-toolkit';
import { ClassLists } from '../classes/lists/class-lists.ts';
import { LOCALES } from '../contract/choices.ts';
import { addressInLanguage, TIMETABLE_PATH } from '../contract/pages.ts';
import { Config } from '../platform/config.ts';

const PAGES = ['/', '/classes', TIMETABLE_PATH, '/start', '/apply', '/privacy'];
/** A search engine runs the public pages' script, and Google Calendar obeys this file when it fetches a subscription. */
const OPEN_API = ['auth/session', 'school', 'class-types', 'classes', 'calendars/'];

/** What search engines read first. */
@Injectable()
export class CrawlerFiles {
  constructor(
    private readonly config: Config,
    private readonly classes: ClassLists,
  ) {}

  robots(): string {
    const rules = [...OPEN_API.map((path) => `Allow: /api/${path}`), 'Disallow: /admin', 'Disallow: /api'];
    return ['User-agent: *', ...rules, `Sitemap: ${this.config.publicUrl}/sitemap.xml`, ''].join('\n');
  }

  /** Public classes that have not ended. Each page is there in every language. */
  async sitemap(): Promise<string> {
    const classPages = (await this.classes.publicIds()).map((id) => `/classes/${id}`);
    const entries = [...PAGES, ...classPages]
      .map((path) => this.config.publicUrl + path)
      .flatMap((address) => [address, ...LOCALES.map((locale) => addressInLanguage(address, locale))])
      .map((address) => `<url><loc>${escape(address)}</loc></url>`);
    return [
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
      ...entries,
      '</urlset>',
    ].join('\n');
  }
}
