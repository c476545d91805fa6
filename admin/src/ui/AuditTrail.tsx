import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { useSchoolTime } from './format.ts';
import { Panel } from './page.tsx';
import { Pager, usePagedQuery } from './paging.tsx';
import { Loaded, Quiet } from './states.tsx';
import { t } from './texts.ts';
import { COLORS } from './tokens.ts';

const ENTRY = {
  position: 'relative',
  pl: 2.5,
  pb: 1.75,
  borderLeft: `1px solid ${COLORS.line}`,
  '&:last-child': { pb: 0, borderColor: 'transparent' },
  '&::before': {
    content: '""',
    position: 'absolute',
    left: -5,
    top: 5,
    width: 9,
    height: 9,
    borderRadius: '50%',
    bgcolor: COLORS.jade,
  },
};

export function AuditTrail(subject: { classId: string } | { learnerId: string }): ReactElement {
  const { dateTime, zoneName } = useSchoolTime();
  const { query, pager } = usePagedQuery(['audit-trail', subject], 8, (page) =>
    call(api.GET('/api/admin/audit-trail', { params: { query: { ...subject, ...page } } })),
  );
  return (
    <Panel title={t.auditTrail} subtitle={t.latestFirst(zoneName)} flush>
      <Loaded query={query} failure={t.auditFailed}>
        {({ items }) =>
          items.length === 0 ? (
            <Quiet>{t.nothingRecorded}</Quiet>
          ) : (
            <Box component="ol" sx={{ listStyle: 'none', m: 0, px: 3, pb: 2.5, pt: 0.5 }}>
              {items.map(({ id, sentence, actorName, occurredAt }) => (
                <Box component="li" key={id} sx={ENTRY}>
                  <Typography variant="body2">{sentence}</Typography>
                  <Typography variant="caption" sx={{ color: 'text.secondary' }}>
                    {dateTime(occurredAt)}
                    {actorName && ` · ${t.by(actorName)}`}
                  </Typography>
                </Box>
              ))}
            </Box>
          )
        }
      </Loaded>
      <Pager {...pager} />
    </Panel>
  );
}
