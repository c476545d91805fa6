import type { NoticeView } from '@contract/notices.ts';
import { Box, Button, Link as Anchor } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { t } from './texts.ts';

/** Lists that colleagues and workers change while they are on screen. */
export const KEPT_FRESH = { refetchInterval: 10_000 };

export function PersonLink({
  name,
  learnerId,
  tutorId,
}: Pick<NoticeView, 'name' | 'learnerId' | 'tutorId'>): ReactElement {
  const to = learnerId ? `/students/${learnerId}` : tutorId && `/tutors/${tutorId}`;
  if (!to) return <strong>{name || t.unknownNumber}</strong>;
  return (
    <Anchor component={Link} to={to} sx={{ py: 0.25, fontWeight: 600, overflowWrap: 'anywhere' }}>
      {name}
    </Anchor>
  );
}

/** A message, with its own line breaks. */
export function Words({ isSample, children }: { isSample?: boolean; children: string }): ReactElement {
  return (
    <Box
      component={isSample ? 'samp' : 'div'}
      sx={{
        display: 'block',
        my: 0.75,
        px: 1.5,
        py: 1,
        borderRadius: 1,
        bgcolor: 'background.default',
        typography: 'body2',
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
      }}
    >
      {children}
    </Box>
  );
}

export function PutBackButton({ id, onDone }: { id: string; onDone?: () => void }): ReactElement {
  const putBack = useAction(() => call(api.DELETE('/api/admin/to-tell/{id}/done', byId(id))), { onSuccess: onDone });
  return (
    <Button size="small" disabled={putBack.isPending} onClick={() => putBack.run()} sx={{ whiteSpace: 'nowrap' }}>
      {t.putBack}
    </Button>
  );
}
