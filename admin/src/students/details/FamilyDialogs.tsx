import type { LearnerBody, LearnerView } from '@contract/accounts.ts';
import type { StudentDetails } from '@contract/students.ts';
import { Checkbox, FormControlLabel } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useNavigate } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useFeatures } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { AGE_BAND_NAMES } from '../../i18n/names.ts';
import { ConsentInput } from '../../ui/ConsentInput.tsx';
import { DialogForm } from '../../ui/DialogForm.tsx';
import { listed, optionsFrom } from '../../ui/format.ts';
import { SelectInput } from '../../ui/inputs.tsx';
import { LOCALE_OPTIONS } from '../../ui/pickers.tsx';
import { t as students } from '../texts.ts';
import type { DialogProps } from './panels.tsx';
import { t } from './texts.ts';

function LearnerInputs(): ReactElement {
  return (
    <>
      <TextInput source="name" label={t.name} isRequired autoFocus />
      <SelectInput
        source="ageBand"
        label={common.ageGroup}
        helperText={t.ageHint}
        options={optionsFrom(AGE_BAND_NAMES)}
      />
    </>
  );
}

export function EditDialog({ student, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm<StudentDetails, LearnerView>
      title={t.edit}
      confirmLabel={common.saveChanges}
      record={student}
      submit={(_values, { language, ...changes }) =>
        call(
          api.PATCH('/api/admin/students/{id}', {
            ...byId(student.id),
            body: { ...changes, language: language ?? undefined },
          }),
        )
      }
      success={t.wasSaved}
      onClose={onClose}
    >
      <LearnerInputs />
      <TextInput source="alert" label={students.alert} helperText={students.alertHint} />
      {!student.isHolder && <TextInput source="accountName" label={t.parentName} isRequired />}
      <TextInput source="phone" label={students.phone} helperText={t.phoneHint} type="tel" />
      {!student.hasPassword && (
        <TextInput
          source="email"
          label={students.email}
          helperText={student.getsMail ? t.changedEmailHint : student.isContactable && students.emailHint}
          type="email"
        />
      )}
      <SelectInput
        source="language"
        label={students.mailLanguage}
        empty={student.language ? undefined : students.schoolLanguage}
        options={LOCALE_OPTIONS}
      />
      <ConsentInput />
    </DialogForm>
  );
}

export function AddChildDialog({ student, onClose }: DialogProps): ReactElement {
  const navigate = useNavigate();
  return (
    <DialogForm<LearnerBody, LearnerView>
      title={t.addChild}
      confirmLabel={t.addChild}
      defaultValues={{ name: '', ageBand: 'primary' }}
      submit={(body) => call(api.POST('/api/admin/accounts/{id}/learners', { ...byId(student.userId), body }))}
      success={({ name }) => students.wasAdded(name)}
      onSuccess={({ id }) => void navigate(`/students/${id}`)}
      onClose={onClose}
    >
      <LearnerInputs />
    </DialogForm>
  );
}

export function CloseAccountDialog({ student, onClose }: DialogProps): ReactElement {
  const [isSure, setSure] = useState(false);
  return (
    <DialogForm
      title={t.closeTitle(student.accountName)}
      confirmLabel={t.close}
      danger
      disabled={!isSure}
      submit={() => call(api.POST('/api/admin/accounts/{id}/close', byId(student.userId)))}
      success={t.wasClosed}
      onClose={onClose}
    >
      <div>{t.closeWarning(listed(student.family.map(({ name }) => name)))}</div>
      {useFeatures().hasFees && <div>{t.booksAreKept}</div>}
      <FormControlLabel label={t.understand} control={<Checkbox onChange={(_event, on) => setSure(on)} />} />
    </DialogForm>
  );
}
