import { Box, CssBaseline, Drawer, IconButton, useMediaQuery } from '@mui/material';
import { Menu } from 'lucide-react';
import { Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { SkipNavigationButton } from 'react-admin';
import { useLocation } from 'react-router';
import { Row } from '../ui/page.tsx';
import { LoadingState } from '../ui/states.tsx';
import { COLORS } from '../ui/tokens.ts';
import { AccessDenied } from './AccessDenied.tsx';
import { isOpenToMe, tabAt } from './menu.ts';
import { Brand, Navigation } from './Navigation.tsx';
import { PageTabs } from './PageTabs.tsx';
import { SECTIONS } from './sections.ts';
import { t } from './texts.ts';

const SIDEBAR_WIDTH = 228;
const DARK = { bgcolor: COLORS.brandDeep, color: COLORS.surface, displayPrint: 'none' };

function Sidebar(): ReactElement {
  return (
    <Box component="header" sx={{ ...DARK, flex: `0 0 ${SIDEBAR_WIDTH}px`, minWidth: 0 }}>
      <Box sx={{ position: 'sticky', top: 0, height: '100dvh' }}>
        <Navigation />
      </Box>
    </Box>
  );
}

function TopBar(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Box
      component="header"
      sx={{ ...DARK, position: 'sticky', top: 0, zIndex: 'appBar', display: 'flex', alignItems: 'center', p: 0.75 }}
    >
      <IconButton aria-label={t.menu} color="inherit" size="large" onClick={() => setOpen(true)}>
        <Menu size={22} />
      </IconButton>
      <Brand />
      <Drawer
        open={isOpen}
        onClose={() => setOpen(false)}
        slotProps={{ paper: { 'aria-label': t.menu, sx: { ...DARK, width: 272 } } }}
      >
        <Navigation onNavigate={() => setOpen(false)} />
      </Drawer>
    </Box>
  );
}

export function Layout({ children }: { children: ReactNode }): ReactElement {
  const isWide = useMediaQuery((theme) => theme.breakpoints.up('md'), { noSsr: true });
  const { pathname } = useLocation();
  const tab = tabAt(pathname);
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <Suspense fallback={<LoadingState />}>
      <CssBaseline />
      <SkipNavigationButton />
      <Box sx={{ display: { md: 'flex' }, minHeight: '100dvh' }}>
        {isWide ? <Sidebar /> : <TopBar />}
        <Box
          component="main"
          id="main-content"
          sx={{ flex: 1, minWidth: 0, maxWidth: 1360, mx: 'auto', px: { xs: 2, md: 4 }, pt: 2, pb: 8, outline: 0 }}
        >
          <Row sx={{ justifyContent: 'end', columnGap: 2, mb: 2, displayPrint: 'none' }}>
            <PageTabs current={tab} />
            {SECTIONS.map(
              ({ toolbar: Toolbar }, index) =>
                Toolbar && (
                  <Suspense key={index}>
                    <Toolbar />
                  </Suspense>
                ),
            )}
          </Row>
          <Suspense fallback={<LoadingState />}>{!tab || isOpenToMe(tab) ? children : <AccessDenied />}</Suspense>
        </Box>
      </Box>
    </Suspense>
  );
}
