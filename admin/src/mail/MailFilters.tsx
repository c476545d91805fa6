import { MAIL_KINDS, MAIL_LABELS, MAIL_STATUSES } from '@contract/mail-kinds.ts';
import type { EmailsQuery } from '@contract/mail.ts';
import { Chip, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { classLabel } from '../ui/format.ts';
import { Row } from '../ui/page.tsx';
import { Picker } from '../ui/pickers.tsx';
import { STATUSES, type Shelf } from './mail-queries.ts';

/** Filters that other pages link to, each with a way to name its record. */
const SCOPES = {
  classId: {
    noun: 'Class',
    name: async (id: string) => classLabel(await call(api.GET('/api/admin/classes/{id}', byId(id)))),
  },
  learnerId: {
    noun: 'Student',
    name: async (id: string) => (await call(api.GET('/api/admin/students/{id}', byId(id)))).name,
  },
  tutorId: {
    noun: 'Tutor',
    name: async (id: string) => (await call(api.GET('/api/admin/tutors/{id}', byId(id)))).name,
  },
};
type Scope = keyof typeof SCOPES;
const SCOPE_NAMES = Object.keys(SCOPES) as Scope[];

const FILTERS = ['q', 'status', 'kind', ...SCOPE_NAMES] as const;
export type Filters = Pick<EmailsQuery, (typeof FILTERS)[number]>;

export interface MailAddress {
  filters: Filters;
  /** The mail whose dialog is open. */
  open: string | null;
  set: (name: keyof Filters | 'open', value: string) => void;
  clear: () => void;
}

/** Filters and the open mail live in the address, so that a view can be linked to and survives a reload. */
export function useMailAddress(): MailAddress {
  const [params, setParams] = useSearchParams();
  return {
    filters: Object.fromEntries(FILTERS.filter((name) => params.get(name)).map((name) => [name, params.get(name)])),
    open: params.get('open'),
    set(name, value) {
      const next = new URLSearchParams(window.location.search);
      if (value) next.set(name, value);
      else next.delete(name);
      setParams(next, { replace: true });
    },
    clear: () => setParams({}),
  };
}

function ScopeChip({ scope, id, onDelete }: { scope: Scope; id: string; onDelete: () => void }): ReactElement {
  const { noun, name } = SCOPES[scope];
  const { data } = useQuery({ queryKey: ['mail', scope, id], queryFn: () => name(id) });
  return (
    <Chip label={data ? `${noun}: ${data}` : `One ${noun.toLowerCase()}`} onClick={onDelete} onDelete={onDelete} />
  );
}

export const KIND_OPTIONS = MAIL_KINDS.map((value) => ({ value, label: MAIL_LABELS[value] }));
const STATUS_OPTIONS = [
  { value: 'problem', label: 'Failed or retrying' },
  ...MAIL_STATUSES.map((value) => ({ value, label: STATUSES[value].label })),
];

interface MailFiltersProps extends MailAddress {
  shelf: Shelf;
  search: string;
  onSearch: (text: string) => void;
}

export function MailFilters({ shelf, filters, set, search, onSearch }: MailFiltersProps): ReactElement {
  return (
    <Row sx={{ gap: 1.5, p: { xs: 2, sm: 2.5 } }}>
      <TextField
        type="search"
        label="Person"
        placeholder="Name or email"
        value={search}
        onChange={(event) => onSearch(event.target.value)}
        slotProps={{ inputLabel: { shrink: true } }}
        sx={{ flex: '2 1 240px' }}
      />
      {shelf === 'log' && (
        <Picker
          label="Status"
          empty="All"
          options={STATUS_OPTIONS}
          value={filters.status}
          onChange={(value) => set('status', value)}
          sx={{ flex: '1 1 130px' }}
        />
      )}
      <Picker
        label="Kind"
        empty="All"
        options={KIND_OPTIONS}
        value={filters.kind}
        onChange={(value) => set('kind', value)}
        sx={{ flex: '1 1 130px' }}
      />
      {SCOPE_NAMES.map((scope) => {
        const id = filters[scope];
        return id && <ScopeChip key={scope} scope={scope} id={id} onDelete={() => set(scope, '')} />;
      })}
    </Row>
  );
}
