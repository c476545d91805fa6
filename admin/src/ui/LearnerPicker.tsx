import type { Student } from '@contract/students.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';
import { t } from './texts.ts';

export function LearnerPicker(props: SearchPickerProps<Student>): ReactElement {
  return (
    <SearchPicker
      label={common.student}
      placeholder={t.learnerSearch}
      queryKey={['students', 'search']}
      search={async (q) => (await call(api.GET('/api/admin/students', { params: { query: { q, limit: 20 } } }))).items}
      nameOf={({ name }) => name}
      detailOf={({ email, phone }) => [email, phone].filter(Boolean).join(' · ')}
      {...props}
    />
  );
}
