import type { Student } from '@contract/students.ts';
import type { ReactElement } from 'react';
import { api, call } from '../api/client.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';

export function LearnerPicker(props: SearchPickerProps<Student>): ReactElement {
  return (
    <SearchPicker
      label="Student"
      placeholder="Name, email or phone"
      queryKey={['students', 'search']}
      search={async (q) => (await call(api.GET('/api/admin/students', { params: { query: { q, limit: 20 } } }))).items}
      nameOf={({ name }) => name}
      detailOf={({ email, phone }) => [email, phone].filter(Boolean).join(' · ')}
      {...props}
    />
  );
}
