import { Box, Button, Card, Typography, type SxProps } from '@mui/material';
import { ArrowLeft, type LucideIcon } from 'lucide-react';
import { useEffect, useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { t } from './texts.ts';
import { FONTS } from './tokens.ts';

/** Buttons or badges side by side, wrapping on a phone. */
export function Row({ children, sx }: { children: ReactNode; sx?: SxProps }): ReactElement {
  return <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, ...sx }}>{children}</Box>;
}

interface PageHeaderProps {
  title: string;
  subtitle?: ReactNode;
  badge?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
}

export function PageHeader({ title, subtitle, badge, back, actions }: PageHeaderProps): ReactElement {
  useEffect(() => {
    document.title = t.pageTitle(title);
  }, [title]);

  return (
    <Box sx={{ mb: 3 }}>
      {back && (
        <Button component={Link} to={back.to} size="small" startIcon={<ArrowLeft size={16} />} sx={{ ml: -1, mb: 1 }}>
          {back.label}
        </Button>
      )}
      <Row sx={{ justifyContent: 'space-between', gap: 2 }}>
        <Box sx={{ minWidth: 0, flex: '1 1 280px' }}>
          <Row sx={{ columnGap: 1.5 }}>
            <Typography variant="h1" sx={{ minWidth: 0 }}>
              {title}
            </Typography>
            {badge}
          </Row>
          {subtitle && <Typography sx={{ mt: 0.5, color: 'text.secondary' }}>{subtitle}</Typography>}
        </Box>
        {actions && <Row sx={{ displayPrint: 'none' }}>{actions}</Row>}
      </Row>
    </Box>
  );
}

interface PanelProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** The content runs to the edges, as a table does. */
  flush?: boolean;
  children: ReactNode;
}

/** A titled card, which screen readers list as a region of that name. */
export function Panel({ title, subtitle, actions, flush = false, children }: PanelProps): ReactElement {
  const titleId = useId();
  const inset = { xs: 2, sm: 2.5 };
  return (
    <Card component="section" aria-labelledby={titleId} sx={{ minWidth: 0 }}>
      <Row sx={{ justifyContent: 'space-between', p: inset, pb: { xs: 1.5, sm: 1.5 } }}>
        <Box sx={{ minWidth: 0 }}>
          <Typography id={titleId} variant="h2">
            {title}
          </Typography>
          {subtitle && (
            <Typography variant="body2" sx={{ mt: 0.25, color: 'text.secondary' }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions && <Row>{actions}</Row>}
      </Row>
      <Box sx={flush ? undefined : { px: inset, pb: inset }}>{children}</Box>
    </Card>
  );
}

/** Two cards across on a phone, four on a desk. */
export function StatGrid({ children }: { children: ReactNode }): ReactElement {
  const gridTemplateColumns = { xs: 'repeat(2, minmax(0, 1fr))', sm: 'repeat(4, minmax(0, 1fr))' };
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: { xs: 1.5, md: 2 }, mb: 3 }}>{children}</Box>;
}

interface StatCardProps {
  label: string;
  /** A dash stands in while it loads. */
  value: ReactNode;
  hint?: ReactNode;
  icon?: LucideIcon;
}

export function StatCard({ label, value, hint, icon: Icon }: StatCardProps): ReactElement {
  return (
    <Card role="group" aria-label={label} sx={{ px: { xs: 1.75, md: 2.5 }, py: { xs: 1.5, md: 2 } }}>
      <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 1, color: 'text.secondary' }}>
        <Typography variant="body2">{label}</Typography>
        {Icon && (
          <Box component={Icon} size={18} aria-hidden sx={{ flex: 'none', display: { xs: 'none', lg: 'block' } }} />
        )}
      </Box>
      <Typography sx={{ mt: 0.5, font: `600 min(5.6vw, 1.3rem + 0.8vw, 2rem)/1.2 ${FONTS.display}` }}>
        {value ?? '–'}
      </Typography>
      {hint && (
        <Typography variant="caption" sx={{ color: 'text.secondary' }}>
          {hint}
        </Typography>
      )}
    </Card>
  );
}

/** Labelled values. One that is null, undefined or false is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  const given = Object.entries(facts).filter(([, value]) => value !== null && value !== undefined && value !== false);
  return (
    <Box
      component="dl"
      sx={{ m: 0, display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr)', gap: '10px 24px', typography: 'body2' }}
    >
      {given.map(([label, value]) => (
        <Box key={label} sx={{ display: 'contents' }}>
          <Box component="dt" sx={{ color: 'text.secondary' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0, fontWeight: 500 }}>
            {value}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

interface ColumnsProps {
  main: ReactNode;
  side: ReactNode;
  /** Keeps a short side column in view while the main one scrolls. */
  pinSide?: boolean;
}

/** A main column and a narrower one beside it, or below it on a small screen. */
export function Columns({ main, side, pinSide }: ColumnsProps): ReactElement {
  const column = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5, alignContent: 'start' };
  return (
    <Box sx={{ ...column, gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' } }}>
      <Box sx={column}>{main}</Box>
      <Box sx={{ ...column, ...(pinSide && { position: 'sticky', top: 24, alignSelf: 'start' }) }}>{side}</Box>
    </Box>
  );
}

/** For a card that holds nothing but `Lines`. */
export const LINES_CARD = { '& li:first-of-type': { borderTop: 0 } };

/** The lines of a flush panel's list, each a `Line`. */
export function Lines({ children }: { children: ReactNode }): ReactElement {
  return (
    <Box component="ul" sx={{ listStyle: 'none', m: 0, p: 0 }}>
      {children}
    </Box>
  );
}

export function Line({ actions, children }: { actions?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: 1,
        px: { xs: 2, sm: 2.5 },
        py: 1.5,
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={{ flex: '1 1 220px', minWidth: 0, typography: 'body2' }}>{children}</Box>
      {actions && <Row sx={{ gap: 0.5, displayPrint: 'none' }}>{actions}</Row>}
    </Box>
  );
}

/** A second line of small grey text. Parts that are missing are left out. */
export function Detail({ parts }: { parts: (string | false | null | undefined)[] }): ReactElement {
  return (
    <Typography variant="caption" component="span" sx={{ display: 'block', color: 'text.secondary' }}>
      {parts.filter(Boolean).join(' · ')}
    </Typography>
  );
}

export type ItemProps = { title: string } & Parameters<typeof Detail>[0];

export function Item({ title, parts }: ItemProps): ReactElement {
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
