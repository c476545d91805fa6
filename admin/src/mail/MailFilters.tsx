import type { AdminClass } from '@contract/classes.ts';
import { Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { common } from '../i18n/common.ts';
import { classLabel, optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { FilterBar, useFilter } from '../ui/ListResults.tsx';
import type { Shelf } from './mail-queries.ts';
import { KIND_NAMES, STATUS_NAMES, t } from './texts.ts';

/** Filters that only other pages' links set. */
const SCOPES = [
  { source: 'classId', resource: 'classes', noun: common.class },
  { source: 'learnerId', resource: 'students', noun: common.student },
  { source: 'tutorId', resource: 'tutors', noun: common.tutor },
];

export const FILTER_NAMES = ['q', 'status', 'kind', ...SCOPES.map(({ source }) => source)];

function ScopeChip({ source, resource, noun }: (typeof SCOPES)[number]): ReactElement | null {
  const { value: id, onChange } = useFilter()(source);
  const { data } = useGetOne<AdminClass | { id: string; name: string }>(resource, { id }, { enabled: id !== '' });
  if (!id) return null;
  const label = data ? t.scope(noun, 'classTypeName' in data ? classLabel(data) : data.name) : noun;
  return <Chip label={label} onClick={() => onChange('')} onDelete={() => onChange('')} sx={{ mb: 2, mr: 1 }} />;
}

export function MailFilters({ shelf }: { shelf: Shelf }): ReactElement {
  const statuses = optionsFrom({ problem: t.problem, ...STATUS_NAMES });
  return (
    <>
      <FilterBar searches={t.searches}>
        {shelf === 'emails' && (
          <SelectInput source="status" label={common.status} empty={common.all} options={statuses} />
        )}
        <SelectInput source="kind" label={t.kind} empty={common.all} options={optionsFrom(KIND_NAMES)} />
      </FilterBar>
      {SCOPES.map((scope) => (
        <ScopeChip key={scope.source} {...scope} />
      ))}
    </>
  );
}
