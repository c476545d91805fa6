import type { AuditEntry } from '@contract/reports.ts';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useSchoolTime } from './format.ts';
import { ListResults } from './ListResults.tsx';
import { Detail, Panel } from './page.tsx';
import { List } from './records.tsx';
import { Quiet } from './states.tsx';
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
    bgcolor: COLORS.brand,
  },
};

export function AuditTrail(subject: { classId: string } | { learnerId: string }): ReactElement {
  const { dateTime, zoneName } = useSchoolTime();
  return (
    <Panel title={t.auditTrail} subtitle={t.latestFirst(zoneName)} flush>
      <List resource="audit-trail" filter={subject} perPage={8} disableSyncWithLocation>
        <ListResults<AuditEntry> failure={t.auditFailed} empty={<Quiet>{t.nothingRecorded}</Quiet>}>
          {(entries) => (
            <Box component="ol" sx={{ listStyle: 'none', m: 0, px: 3, pb: 2.5, pt: 0.5 }}>
              {entries.map(({ id, sentence, actorName, occurredAt }) => (
                <Box component="li" key={id} sx={ENTRY}>
                  <Typography variant="body2">{sentence}</Typography>
                  <Detail parts={[dateTime(occurredAt), actorName && t.by(actorName)]} />
                </Box>
              ))}
            </Box>
          )}
        </ListResults>
      </List>
    </Panel>
  );
}
