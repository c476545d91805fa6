import type { ImportCandidate } from '@contract/imports.ts';
import { Box, Button, Card, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from './texts.ts';

interface CandidatesProps {
  question: string;
  candidates: ImportCandidate[];
  onChoose: (value: string) => void;
}

/** The ways in which a file could be read, each with a sample. */
export function Candidates({ question, candidates, onChoose }: CandidatesProps): ReactElement {
  return (
    <>
      <Typography role="status">{question}</Typography>
      <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: 'repeat(auto-fill, minmax(240px, 1fr))' }}>
        {candidates.map(({ value, label, sample }) => (
          <Card
            key={value}
            role="group"
            aria-label={label}
            sx={{ p: 2, display: 'grid', gap: 1, gridTemplateRows: 'auto 1fr auto' }}
          >
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {label}
            </Typography>
            <Typography sx={{ fontSize: '1.1rem', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
              {sample.join('\n')}
            </Typography>
            <Button variant="outlined" aria-label={t.use(label)} onClick={() => onChoose(value)}>
              {t.useThis}
            </Button>
          </Card>
        ))}
      </Box>
    </>
  );
}
