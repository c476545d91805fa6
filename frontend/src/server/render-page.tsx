/** The server's way into the site. It is built apart, and the server imports the result. */
import type { PageFacts, RenderedPage } from '@contract/pages.ts';
import { QueryClient } from '@tanstack/react-query';
import { renderToStaticMarkup } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { classesQuery, classQuery, classTypesQuery, schoolQuery, sessionQuery } from '../api/queries.ts';
import { Site } from '../app/Site.tsx';
import { loadLocale, matchLocale } from '../locales/locale.ts';
import { Head } from './Head.tsx';
import { summaryOf } from './summaries.ts';

/** One for each page, so that nothing passes from one request to the next. */
function clientWith({ search, school, classTypes, classes, weekly }: PageFacts): QueryClient {
  const client = new QueryClient();
  client.setQueryData(schoolQuery.queryKey, school);
  client.setQueryData(sessionQuery.queryKey, null);
  client.setQueryData(classTypesQuery.queryKey, classTypes);
  const classType = new URLSearchParams(search).get('class_type') || undefined;
  if (classes) client.setQueryData(classesQuery(classType).queryKey, { pages: [classes], pageParams: [0] });
  if (weekly) client.setQueryData(classQuery(weekly.id).queryKey, weekly);
  return client;
}

export async function renderPage(facts: PageFacts): Promise<RenderedPage> {
  const { path, search, languages, school } = facts;
  // A crawler or a chat's preview names no language.
  const loaded = await loadLocale(matchLocale(languages) ?? (languages.length > 0 ? 'en' : school.language));
  const summary = summaryOf(facts, loaded);
  const site = (
    <div className="drawn">
      <StaticRouter location={path + search}>
        <Site locale={loaded} client={clientWith(facts)} />
      </StaticRouter>
    </div>
  );
  return {
    locale: loaded.locale,
    head: renderToStaticMarkup(<Head facts={facts} locale={loaded.locale} summary={summary} />),
    body: facts.isDrawn && summary && !summary.isForm ? renderToStaticMarkup(site) : '',
  };
}
