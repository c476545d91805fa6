import type { Attention, ClassConcern } from '@contract/reports.ts';
import { Box, Button, ButtonBase, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { classLabel } from '../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../ui/page.tsx';
import { Pager, usePagedQuery } from '../ui/paging.tsx';
import { Loaded, Quiet } from '../ui/states.tsx';
import { TONES } from '../ui/tokens.ts';
import { OF_CLASSES, OF_PAGES, isOfClasses } from './concerns.ts';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(100%, 310px), 1fr))',
  listStyle: 'none',
  m: 0,
  p: { xs: 1, sm: 1.5 },
  pt: { xs: 0, sm: 0 },
};

const TILE = {
  justifyContent: 'start',
  gap: 1.5,
  width: '100%',
  height: '100%',
  p: 1,
  borderRadius: 1,
  textAlign: 'left',
  typography: 'body2',
  '&:hover': { bgcolor: 'action.hover' },
};

function ClassesDialog({ kind, onClose }: { kind: ClassConcern; onClose: () => void }): ReactElement {
  const { title, detail, action, pathFor } = OF_CLASSES[kind];
  const { query, pager } = usePagedQuery(['attention', kind], 10, (page) =>
    call(api.GET('/api/admin/attention/classes', { params: { query: { kind, ...page } } })),
  );
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle sx={{ px: { xs: 2, sm: 2.5 } }}>
        {query.data ? title(query.data.total) : 'Needs attention'}
      </DialogTitle>
      <DialogContent sx={{ p: 0 }}>
        <Loaded query={query} failure="Failed to load classes">
          {({ items }) => (
            <Lines>
              {items.map((weekly) => (
                <Line
                  key={weekly.id}
                  actions={
                    <Button size="small" variant="outlined" component={Link} to={pathFor(weekly.id)}>
                      {action}
                    </Button>
                  }
                >
                  <strong>{classLabel(weekly)}</strong>
                  <Detail parts={[detail(weekly)]} />
                </Line>
              ))}
            </Lines>
          )}
        </Loaded>
        <Pager {...pager} />
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}

function Tile({ kind, count, onOpen }: Attention & { onOpen: (kind: ClassConcern) => void }): ReactElement {
  const { icon: Icon, tone, title, remedy } = { ...OF_CLASSES, ...OF_PAGES }[kind];
  const target = isOfClasses(kind)
    ? { onClick: () => onOpen(kind) }
    : { component: Link, to: OF_PAGES[kind].to, reloadDocument: OF_PAGES[kind].isOutside };
  return (
    <li>
      <ButtonBase {...target} sx={TILE}>
        <Box sx={{ ...TONES[tone], display: 'flex', p: 1.1, borderRadius: 1 }}>
          <Icon size={18} aria-hidden />
        </Box>
        <div>
          <Box sx={{ fontWeight: 600 }}>{title(count)}</Box>
          <Detail parts={[remedy]} />
        </div>
      </ButtonBase>
    </li>
  );
}

export function NeedsAttention(): ReactElement {
  const query = useQuery({ queryKey: ['attention'], queryFn: () => call(api.GET('/api/admin/attention')) });
  const [opened, setOpened] = useState<ClassConcern>();
  return (
    <Panel title="Needs attention" flush>
      <Loaded query={query} failure="Failed to load what needs attention">
        {({ items }) =>
          items.length === 0 ? (
            <Quiet>Nothing needs your attention right now.</Quiet>
          ) : (
            <Box component="ul" sx={GRID}>
              {items.map((item) => (
                <Tile key={item.kind} {...item} onOpen={setOpened} />
              ))}
            </Box>
          )
        }
      </Loaded>
      {opened && <ClassesDialog kind={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
