/** What the screens for forming classes share. */
import type { ProposalMember } from '@contract/proposals.ts';
import { Box, CircularProgress, Link as TextLink, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useSettings } from '../api/queries.ts';
import { plural } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { Pager } from '../ui/paging.tsx';
import { Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { useMatching, type PoolList } from './usePoolList.ts';

export function familiesOf(members: readonly { userId: string }[]): string[] {
  return [...new Set(members.map(({ userId }) => userId))];
}

export function namesOf(members: readonly { name: string }[]): string {
  return new Intl.ListFormat('en-GB').format(members.map(({ name }) => name));
}

export function MatchingProgress(): ReactElement {
  const isRunning = useMatching()?.isRunning;
  return (
    <Box
      role="status"
      sx={{ display: 'flex', alignItems: 'center', gap: 1, color: 'text.secondary', typography: 'body2' }}
    >
      {isRunning && <CircularProgress size={14} aria-hidden />}
      {isRunning && 'Updating…'}
    </Box>
  );
}

export function Wait({ days }: { days: number }): ReactElement {
  const text = days === 0 ? 'Since today' : `Waiting ${plural(days, 'day')}`;
  return days >= useSettings().longWaitDays ? (
    <StatusBadge tone="warning">{text}</StatusBadge>
  ) : (
    <Typography component="span" variant="body2" sx={{ color: 'text.secondary', whiteSpace: 'nowrap' }}>
      {text}
    </Typography>
  );
}

export function LearnerLink(learner: Pick<ProposalMember, 'learnerId' | 'name' | 'isContactable'>): ReactElement {
  return (
    <Row sx={{ minWidth: 0, rowGap: 0 }}>
      <TextLink component={Link} to={`/students/${learner.learnerId}`} sx={{ minWidth: 0, py: 0.25, fontWeight: 500 }}>
        {learner.name}
      </TextLink>
      {!learner.isContactable && <StatusBadge tone="bad">Not invited</StatusBadge>}
    </Row>
  );
}

interface PagesProps<Item> {
  list: PoolList<Item>;
  failure: string;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

export function Pages<Item>({ list, failure, empty, children }: PagesProps<Item>): ReactElement {
  return (
    <>
      <Loaded query={list.query} failure={failure}>
        {({ items }) => (items.length > 0 ? children(items) : empty)}
      </Loaded>
      <Pager {...list.pager} />
    </>
  );
}
