import type { LongWaitlist } from '@contract/proposals.ts';
import { Box, Card, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { courseLabel } from '../ui/format.ts';
import { slotName } from '../i18n/time.ts';
import { Detail, Row } from '../ui/page.tsx';
import { FONTS, TONES } from '../ui/tokens.ts';
import { t } from './texts.ts';

interface Props {
  /** How many learners would get a seat. */
  gain: number;
  headline: string;
  about: Pick<LongWaitlist, 'classTypeName' | 'track' | 'day' | 'time'>;
  actions: ReactNode;
  children?: ReactNode;
}

export function OpportunityCard({ gain, headline, about, actions, children }: Props): ReactElement {
  return (
    <Card
      component="article"
      aria-label={headline}
      sx={{ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: '12px 16px', p: { xs: 2, sm: 2.5 } }}
    >
      <Box sx={{ ...TONES.good, alignSelf: 'start', width: 68, py: 1, borderRadius: 1.2, textAlign: 'center' }}>
        <Box sx={{ font: `600 1.4rem/1.1 ${FONTS.display}` }}>+{gain}</Box>
        <Typography variant="caption">{t.gain(gain)}</Typography>
      </Box>
      <div>
        <Typography variant="h3" component="h2">
          {headline}
        </Typography>
        <Detail parts={[slotName(about), courseLabel(about)]} />
        {children}
      </div>
      <Row sx={{ gridColumn: { xs: '1 / -1', sm: 2 } }}>{actions}</Row>
    </Card>
  );
}
