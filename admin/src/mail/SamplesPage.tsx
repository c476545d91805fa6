import { LOCALES } from '@contract/choices.ts';
import { Card, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { currentLocale } from '../i18n/texts.ts';
import { Words } from '../notices/parts.tsx';
import { optionsFrom } from '../ui/format.ts';
import { PageHeader, Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS, Picker } from '../ui/pickers.tsx';
import { Loaded } from '../ui/states.tsx';
import { MailPreview } from './MailParts.tsx';
import { KIND_NAMES, t } from './texts.ts';

const KINDS = optionsFrom(KIND_NAMES);

export default function SamplesPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const kind = KINDS.find(({ value }) => value === search.get('kind'))?.value ?? 'joined';
  const language = LOCALES.find((locale) => locale === search.get('language')) ?? currentLocale();
  const choose = (choice: object): void => setSearch({ kind, language, ...choice }, { replace: true });
  const query = useQuery({
    queryKey: ['mail', 'sample', kind, language],
    queryFn: () => call(api.GET('/api/admin/mail/sample', { params: { query: { kind, language } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <PageHeader title={t.samples} subtitle={t.madeUp} />
      <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
        <Row sx={{ gap: 1.5, mb: 2 }}>
          <Picker
            label={t.kind}
            options={KINDS}
            value={kind}
            onChange={(chosen) => choose({ kind: chosen })}
            sx={{ flex: '2 1 240px' }}
          />
          <Picker
            label={common.language}
            options={LOCALE_OPTIONS}
            value={language}
            onChange={(chosen) => choose({ language: chosen })}
            sx={{ flex: '1 1 130px' }}
          />
        </Row>
        <Loaded query={query} failure={t.sampleFailed}>
          {(body) => (
            <>
              <Typography variant="h2">{body.subject}</Typography>
              {kind !== 'login_link' && <MailPreview {...body} />}
              {body.short && (
                <>
                  <Typography variant="h2" sx={{ mt: 2 }}>
                    {t.onWhatsApp}
                  </Typography>
                  <Words isSample>{body.short}</Words>
                </>
              )}
            </>
          )}
        </Loaded>
      </Card>
    </>
  );
}
