import { Box, Button, CircularProgress, Typography } from '@mui/material';
import type { UseQueryResult } from '@tanstack/react-query';
import { Inbox, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { isRefusal } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { Row } from './page.tsx';
import { TONES, type Tone } from './tokens.ts';

const CENTRED = { display: 'grid', justifyItems: 'center', gap: 1, px: 2, py: 5, textAlign: 'center' };

export function LoadingState(): ReactElement {
  return (
    <Box role="status" sx={{ ...CENTRED, color: 'text.secondary' }}>
      <CircularProgress size={26} aria-hidden />
      {common.loading}
    </Box>
  );
}

interface EmptyStateProps {
  title: string;
  icon?: LucideIcon;
  tone?: Tone;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({
  title,
  icon: Icon = Inbox,
  tone = 'neutral',
  action,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <Box sx={CENTRED}>
      <Box sx={{ ...TONES[tone], display: 'flex', p: 1.5, mb: 0.5, borderRadius: '50%' }}>
        <Icon size={22} aria-hidden />
      </Box>
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      {children && (
        <Typography variant="body2" sx={{ maxWidth: 440, color: 'text.secondary' }}>
          {children}
        </Typography>
      )}
      {action && <Row sx={{ mt: 1, justifyContent: 'center' }}>{action}</Row>}
    </Box>
  );
}

interface ErrorStateProps extends Pick<EmptyStateProps, 'title' | 'action' | 'children'> {
  onRetry?: () => unknown;
}

export function ErrorState({ onRetry, action, ...text }: ErrorStateProps): ReactElement {
  const buttons = (
    <>
      {onRetry && (
        <Button variant="outlined" onClick={() => onRetry()}>
          {common.tryAgain}
        </Button>
      )}
      {action}
    </>
  );
  return (
    <div role="alert">
      <EmptyState {...text} icon={TriangleAlert} tone="bad" action={buttons} />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** Like "Failed to load classes". */
  failure: string;
  children: (data: Data) => ReactNode;
}

/** A spinner, then the data or an error with Try Again. A failed list never looks like an empty one. */
export function Loaded<Data>({ query, failure, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.isError) return <LoadingState />;
  return (
    <ErrorState title={failure} onRetry={query.refetch}>
      {isRefusal(query.error) && query.error.message}
    </ErrorState>
  );
}

/** One line in place of a flush panel's list, where a whole empty state would be too much. */
export function Quiet({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography variant="body2" sx={{ px: { xs: 2, sm: 2.5 }, pb: 2.5, color: 'text.secondary' }}>
      {children}
    </Typography>
  );
}
