import { Box, ButtonBase } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { COLORS } from '../ui/tokens.ts';
import { WaitingBadge } from './WaitingBadge.tsx';
import { useMyMenu, type MenuTab } from './menu.ts';

const TAB = {
  px: 1.5,
  minHeight: 40,
  borderRadius: '8px',
  color: 'text.secondary',
  fontSize: '0.9rem',
  fontWeight: 600,
  '&:hover': { bgcolor: COLORS.paperDeep },
  '&[aria-current]': { bgcolor: COLORS.brandWash, color: COLORS.brandDeep },
};

/** The pages of the menu entry that the current one belongs to. They wrap, so that a phone hides none. */
export function PageTabs({ current }: { current: MenuTab | undefined }): ReactElement | null {
  const entry = useMyMenu().find(({ tabs }) => current && tabs.includes(current));
  if (!entry || entry.tabs.length === 1) return null;
  return (
    <Box component="nav" aria-label={entry.label} sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.25, mr: 'auto' }}>
      {entry.tabs.map((tab) => (
        <ButtonBase
          key={tab.to}
          {...(tab.isOutside ? { href: `/admin${tab.to}` } : { component: Link, to: tab.to })}
          aria-current={tab === current ? 'page' : undefined}
          sx={TAB}
        >
          {tab.label}
          {tab.counts && <WaitingBadge tabs={[tab]} />}
        </ButtonBase>
      ))}
    </Box>
  );
}
