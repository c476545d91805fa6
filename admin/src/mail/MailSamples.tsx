import type { MailKind } from '@contract/mail-kinds.ts';
import { Card, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSettings } from '../api/queries.ts';
import { Row } from '../ui/page.tsx';
import { LOCALE_OPTIONS, Picker } from '../ui/pickers.tsx';
import { Loaded } from '../ui/states.tsx';
import { KIND_OPTIONS } from './MailFilters.tsx';
import { MailPreview } from './MailParts.tsx';

export function MailSamples(): ReactElement {
  const [kind, setKind] = useState<MailKind>('joined');
  const [language, setLanguage] = useState(useSettings().language);
  const query = useQuery({
    queryKey: ['mail', 'sample', kind, language],
    queryFn: () => call(api.GET('/api/admin/mail/sample', { params: { query: { kind, language } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Row sx={{ gap: 1.5, mb: 2 }}>
        <Picker label="Kind" options={KIND_OPTIONS} value={kind} onChange={setKind} sx={{ flex: '2 1 240px' }} />
        <Picker
          label="Language"
          options={LOCALE_OPTIONS}
          value={language}
          onChange={setLanguage}
          sx={{ flex: '1 1 130px' }}
        />
      </Row>
      <Loaded query={query} failure="Failed to load the sample">
        {(body) => (
          <>
            <Typography variant="h2">{body.subject}</Typography>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              The people and the class are made up.
            </Typography>
            <MailPreview {...body} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
