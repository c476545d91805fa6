import { Box, Button, ButtonBase, Typography } from '@mui/material';
import { Activity, ExternalLink, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetIdentity, useLogout } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { useSettings } from '../api/queries.ts';
import { COLORS, FONTS } from '../ui/tokens.ts';
import { NAV_GROUPS, SECTIONS, type NavEntry } from './sections.ts';

const OUTSIDE: NavEntry[] = [
  { group: 'School', order: 90, label: 'Queues', icon: Activity, to: '/admin/queues', isOutside: true },
  { group: 'School', order: 91, label: 'Student site', icon: ExternalLink, to: '/classes', isOutside: true },
];

const ENTRIES = [...SECTIONS.flatMap(({ nav = [] }) => nav), ...OUTSIDE].sort((a, b) => a.order - b.order);

const SOFT = 'rgb(255 255 255 / 76%)';
const WASH = 'rgb(255 255 255 / 9%)';

export function Brand(): ReactElement {
  const { brandName } = useSettings();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, minWidth: 0 }}>
      <Box component="img" src="/admin/favicon.svg" alt="" sx={{ flex: 'none', width: 30, height: 30 }} />
      <Typography noWrap sx={{ font: `600 1.15rem ${FONTS.display}` }}>
        {brandName}
      </Typography>
    </Box>
  );
}

function NavLink({ entry, onClick }: { entry: NavEntry; onClick?: () => void }): ReactElement {
  const { label, icon: Icon, to, alsoAt = [], isOutside } = entry;
  const { pathname } = useLocation();
  const isCurrent = !isOutside && (pathname === to || [`${to}/`, ...alsoAt].some((at) => pathname.startsWith(at)));
  return (
    <ButtonBase
      {...(isOutside ? { href: to } : { component: Link, to })}
      onClick={onClick}
      aria-current={isCurrent ? 'page' : undefined}
      sx={{
        display: 'flex',
        justifyContent: 'start',
        gap: 1.25,
        px: 1.25,
        minHeight: { xs: 44, md: 29 },
        borderRadius: '8px',
        color: SOFT,
        fontSize: '0.9rem',
        '&:hover': { bgcolor: WASH, color: COLORS.surface },
        '&:focus-visible': { outlineColor: COLORS.surface },
        '&[aria-current]': { bgcolor: COLORS.paper, color: COLORS.jadeDeep, fontWeight: 600 },
      }}
    >
      <Icon size={17} aria-hidden />
      {label}
    </ButtonBase>
  );
}

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const { identity } = useGetIdentity();
  const logout = useLogout();
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', height: '100%' }}>
      <Box sx={{ px: 2.5, pt: 2.5, pb: 0.5 }}>
        <Brand />
      </Box>
      <Box component="nav" aria-label="Console" sx={{ flex: 1, overflowY: 'auto', px: 1.25, pb: 1 }}>
        {NAV_GROUPS.map((group) => (
          <Box key={group} role="group" aria-label={group} sx={{ mt: 1.5 }}>
            <Typography aria-hidden variant="overline" sx={{ px: 1.25, color: 'rgb(255 255 255 / 60%)' }}>
              {group}
            </Typography>
            {ENTRIES.filter((entry) => entry.group === group).map((entry) => (
              <NavLink key={entry.to} entry={entry} onClick={onNavigate} />
            ))}
          </Box>
        ))}
      </Box>
      <Box
        sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1, pl: 2.5, pr: 1, borderTop: `1px solid ${WASH}` }}
      >
        <Typography noWrap variant="body2" sx={{ flex: 1 }}>
          {identity?.fullName}
        </Typography>
        <Button size="small" startIcon={<LogOut size={15} />} sx={{ color: SOFT }} onClick={() => void logout()}>
          Logout
        </Button>
      </Box>
    </Box>
  );
}
