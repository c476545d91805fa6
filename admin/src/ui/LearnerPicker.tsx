import type { Student } from '@contract/students.ts';
import type { ReactElement } from 'react';
import { common } from '../i18n/common.ts';
import { SearchPicker, type SearchPickerProps } from './SearchPicker.tsx';
import { t } from './texts.ts';

export function LearnerPicker(props: SearchPickerProps<Student>): ReactElement {
  return (
    <SearchPicker
      label={common.student}
      placeholder={t.learnerSearch}
      resource="students"
      filterOf={(q) => ({ q })}
      perPage={20}
      nameOf={({ name }) => name}
      detailOf={({ email, phone }) => [email, phone].filter(Boolean).join(' · ')}
      {...props}
    />
  );
}
