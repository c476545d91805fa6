import { Box, Tab, Tabs } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Detail } from '../ui/page.tsx';

export function Item({ title, parts }: { title: string } & Parameters<typeof Detail>[0]): ReactElement {
  return (
    <div>
      <Box sx={{ fontWeight: 600 }}>{title}</Box>
      <Detail parts={parts} />
    </div>
  );
}

/** A list inside a dialog, which scrolls so that what follows it stays in view. */
export function ScrollBox({ label, children }: { label: string; children: ReactNode }): ReactElement {
  const frame = { border: 1, borderColor: 'divider', borderRadius: 1, p: 1.5, maxHeight: 220, overflowY: 'auto' };
  return (
    <Box role="group" aria-label={label} tabIndex={0} sx={{ ...frame, display: 'grid', gap: 1, typography: 'body2' }}>
      {children}
    </Box>
  );
}

export const TENSES = {
  Coming: { hasEnded: 'false', order: 'asc' },
  Past: { hasEnded: 'true', order: 'desc' },
} as const;
export type Tense = keyof typeof TENSES;

export function TenseTabs({ value, onChange }: { value: Tense; onChange: (tense: Tense) => void }): ReactElement {
  return (
    <Tabs value={value} onChange={(_, tense: Tense) => onChange(tense)} sx={{ px: 1, mb: '-1px' }}>
      {Object.keys(TENSES).map((tense) => (
        <Tab key={tense} label={tense} value={tense} />
      ))}
    </Tabs>
  );
}
