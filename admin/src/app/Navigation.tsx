import { LOCALES, LOCALE_NAMES, type Locale } from '@contract/choices.ts';
import { Box, Button, ButtonBase, Typography } from '@mui/material';
import { ExternalLink, Languages, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetIdentity, useLogout } from 'react-admin';
import { Link, useLocation } from 'react-router';
import { api, call } from '../api/client.ts';
import { useSchool } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { currentLocale } from '../i18n/texts.ts';
import { COLORS, FONTS } from '../ui/tokens.ts';
import { WaitingBadge } from './WaitingBadge.tsx';
import { useMyMenu, tabAt } from './menu.ts';
import { t } from './texts.ts';

const SOFT = 'rgb(255 255 255 / 76%)';
const WASH = 'rgb(255 255 255 / 9%)';

const ENTRY = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'start',
  gap: 1.25,
  px: 1.25,
  mb: 0.25,
  minHeight: { xs: 44, md: 40 },
  borderRadius: '8px',
  color: SOFT,
  fontSize: '0.95rem',
  '&:hover': { bgcolor: WASH, color: COLORS.surface },
  '&:focus-visible': { outlineColor: COLORS.surface },
  '&[aria-current]': { bgcolor: COLORS.paper, color: COLORS.brandDeep, fontWeight: 600 },
};

export function Brand(): ReactElement {
  const { brandName, logoUrl } = useSchool();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.25, minWidth: 0 }}>
      <Box
        component="img"
        src={logoUrl ?? '/admin/favicon.svg'}
        alt=""
        sx={{
          flex: 'none',
          width: 30,
          height: 30,
          objectFit: 'contain',
          ...(logoUrl && { bgcolor: COLORS.surface, borderRadius: '6px' }),
        }}
      />
      <Typography noWrap sx={{ font: `600 1.15rem ${FONTS.display}` }}>
        {brandName}
      </Typography>
    </Box>
  );
}

/** Saves the account's language, which its mail follows too, and loads the page again in it. */
function LanguageSwitch(): ReactElement {
  const save = useAction((language: Locale) => call(api.PATCH('/api/me', { body: { prefs: { language } } })), {
    leavesPage: true,
    onSuccess: () => window.location.reload(),
  });
  return (
    <Box sx={ENTRY}>
      <Languages size={17} aria-hidden />
      <Box
        component="select"
        aria-label={t.consoleLanguage}
        value={currentLocale()}
        onChange={(event) => save.run(event.target.value as Locale)}
        sx={{ flex: 1, alignSelf: 'stretch', border: 0, bgcolor: 'transparent', color: 'inherit', font: 'inherit' }}
      >
        {LOCALES.map((locale) => (
          <option key={locale} value={locale} lang={locale} style={{ color: COLORS.ink }}>
            {LOCALE_NAMES[locale]}
          </option>
        ))}
      </Box>
    </Box>
  );
}

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const { identity } = useGetIdentity();
  const logout = useLogout();
  const current = tabAt(useLocation().pathname);
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', height: '100%', overflowY: 'auto' }}>
      <Box sx={{ p: 2.5 }}>
        <Brand />
      </Box>
      <Box component="nav" aria-label={t.console} sx={{ flex: 1, px: 1.25, pb: 1 }}>
        {useMyMenu().map(({ label, icon: Icon, tabs }) => (
          <ButtonBase
            key={label}
            component={Link}
            to={tabs[0]?.to ?? '/'}
            onClick={onNavigate}
            aria-current={current && tabs.includes(current) ? 'true' : undefined}
            sx={ENTRY}
          >
            <Icon size={18} aria-hidden />
            {label}
            <WaitingBadge tabs={tabs} />
          </ButtonBase>
        ))}
      </Box>
      <Box sx={{ px: 1.25, pb: 1 }}>
        <ButtonBase href="/classes" sx={ENTRY}>
          <ExternalLink size={17} aria-hidden />
          {t.studentSite}
        </ButtonBase>
        <LanguageSwitch />
      </Box>
      <Box
        sx={{ display: 'flex', alignItems: 'center', gap: 1, py: 1, pl: 2.5, pr: 1, borderTop: `1px solid ${WASH}` }}
      >
        <Typography noWrap variant="body2" sx={{ flex: 1 }}>
          {identity?.fullName}
        </Typography>
        <Button size="small" startIcon={<LogOut size={15} />} sx={{ color: SOFT }} onClick={() => void logout()}>
          {t.logout}
        </Button>
      </Box>
    </Box>
  );
}
