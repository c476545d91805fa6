import type { AdminClass } from '@contract/classes.ts';
import type { Attention, ClassConcern } from '@contract/reports.ts';
import { Box, Button, ButtonBase, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { classLabel } from '../ui/format.ts';
import { ListResults } from '../ui/ListResults.tsx';
import { Detail, Line, Lines, Panel } from '../ui/page.tsx';
import { List } from '../ui/records.tsx';
import { Loaded, Quiet } from '../ui/states.tsx';
import { TONES } from '../ui/tokens.ts';
import { CONCERN_TITLES, REMEDIES } from './concern-texts.ts';
import { CLASS_REMEDIES, CONCERNS, isOfClasses, QUEUES } from './concerns.ts';
import { t } from './texts.ts';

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
  function lineOf(weekly: AdminClass): ReactElement {
    const { details, action, to } = CLASS_REMEDIES[kind](weekly);
    const remedy = (
      <Button size="small" variant="outlined" component={Link} to={to}>
        {action}
      </Button>
    );
    return (
      <Line key={weekly.id} actions={remedy}>
        <strong>{classLabel(weekly)}</strong>
        <Detail parts={details} />
      </Line>
    );
  }
  return (
    <List
      resource="attention/classes"
      filter={{ kind }}
      perPage={10}
      disableSyncWithLocation
      render={({ total }) => (
        <Dialog open fullWidth onClose={onClose}>
          <DialogTitle sx={{ px: { xs: 2, sm: 2.5 } }}>{total ? CONCERN_TITLES[kind](total) : t.attention}</DialogTitle>
          <DialogContent sx={{ p: 0 }}>
            <ListResults<AdminClass> failure={t.classesFailed} empty={<Quiet>{t.noMatch}</Quiet>}>
              {(classes) => <Lines>{classes.map(lineOf)}</Lines>}
            </ListResults>
          </DialogContent>
          <DialogActions>
            <Button onClick={onClose}>{common.close}</Button>
          </DialogActions>
        </Dialog>
      )}
    />
  );
}

function Tile({ kind, count, onOpen }: Attention & { onOpen: (kind: ClassConcern) => void }): ReactElement {
  const [Icon, tone, to] = CONCERNS[kind];
  const target = isOfClasses(kind)
    ? { onClick: () => onOpen(kind) }
    : { component: Link, to, reloadDocument: to === QUEUES };
  return (
    <li>
      <ButtonBase {...target} sx={TILE}>
        <Box sx={{ ...TONES[tone], display: 'flex', p: 1.1, borderRadius: 1 }}>
          <Icon size={18} aria-hidden />
        </Box>
        <div>
          <Box sx={{ fontWeight: 600 }}>{CONCERN_TITLES[kind](count)}</Box>
          <Detail parts={[REMEDIES[kind]]} />
        </div>
      </ButtonBase>
    </li>
  );
}

export function NeedsAttention(): ReactElement {
  const query = useQuery({ queryKey: ['attention'], queryFn: () => call(api.GET('/api/admin/attention')) });
  const [opened, setOpened] = useState<ClassConcern>();
  return (
    <Panel title={t.attention} flush>
      <Loaded query={query} failure={t.attentionFailed}>
        {({ items }) =>
          items.length === 0 ? (
            <Quiet>{t.allWell}</Quiet>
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
