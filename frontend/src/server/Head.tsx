import { type Locale, LOCALES } from '@contract/choices.ts';
import { addressInLanguage, type PageFacts } from '@contract/pages.ts';
import { inLanguage } from '@contract/wording.ts';
import type { ReactNode } from 'react';
import type { Summary } from './summaries.ts';

interface Props {
  facts: PageFacts;
  locale: Locale;
  summary: Summary | undefined;
}

function Sharing({ facts: { school, path, search }, locale, summary }: Props & { summary: Summary }): ReactNode {
  const { publicUrl, brandName, homePictureUrl, logoUrl } = school;
  const address = publicUrl + (summary.path ?? path);
  const canonical = new URLSearchParams(search).has('lang') ? addressInLanguage(address, locale) : address;
  const picture = homePictureUrl ?? logoUrl;
  const preview = {
    type: 'website',
    site_name: brandName,
    title: `${summary.title} · ${brandName}`,
    description: summary.description,
    url: canonical,
    locale: inLanguage(locale, 'en_HK', 'zh_HK', 'zh_CN'),
    image: picture && publicUrl + picture,
  };
  // Escaped, so that no name can end the element.
  const json = JSON.stringify({ '@context': 'https://schema.org', ...summary.structuredData }).replaceAll(
    '<',
    '\\u003c',
  );
  return (
    <>
      <meta name="description" content={summary.description} />
      {Object.entries(preview).map(
        ([name, content]) => content && <meta key={name} property={`og:${name}`} content={content} />,
      )}
      <meta name="twitter:card" content={homePictureUrl ? 'summary_large_image' : 'summary'} />
      <link rel="canonical" href={canonical} />
      <link rel="alternate" hrefLang="x-default" href={address} />
      {LOCALES.map((other) => (
        <link key={other} rel="alternate" hrefLang={other} href={addressInLanguage(address, other)} />
      ))}
      {summary.structuredData && <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />}
    </>
  );
}

export function Head({ summary, ...page }: Props): ReactNode {
  const { brandName, logoUrl } = page.facts.school;
  return (
    <>
      <title>{summary ? `${summary.title} · ${brandName}` : brandName}</title>
      <link rel="icon" href={logoUrl ?? '/favicon.svg'} />
      {(!summary || summary.isUnlisted) && <meta name="robots" content="noindex" />}
      {summary && <Sharing {...page} summary={summary} />}
    </>
  );
}
