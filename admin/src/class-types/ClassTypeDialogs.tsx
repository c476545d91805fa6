import type { AdminClassType, ClassTypeBody } from '@contract/class-types.ts';
import { DEFAULT_LESSON_MINUTES } from '@contract/week.ts';
import type { ReactElement } from 'react';
import { CreateBase } from 'react-admin';
import { api, byId, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { classTypeName } from '../i18n/names.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Edit } from '../ui/records.tsx';
import { ClassTypeInputs } from './ClassTypeInputs.tsx';
import { t } from './texts.ts';

const BLANK: ClassTypeBody = {
  name: '',
  language: 'mandarin',
  category: '',
  description: '',
  minSize: 3,
  maxSize: 5,
  lessonMinutes: DEFAULT_LESSON_MINUTES,
  needsTutor: false,
  needsRoom: false,
  suitableBackgrounds: [],
};

const FORM = { confirmLabel: t.save, wordError: t.saveFailed, wide: true };

interface DialogProps {
  type: AdminClassType;
  onClose: () => void;
}

export function ClassTypeCreate({ onClose }: Pick<DialogProps, 'onClose'>): ReactElement {
  return (
    <CreateBase resource="class-types">
      <DialogForm {...FORM} title={t.createTitle} defaultValues={BLANK} success={t.wasCreated} onClose={onClose}>
        <ClassTypeInputs />
      </DialogForm>
    </CreateBase>
  );
}

export function ClassTypeEdit({ type, onClose }: DialogProps): ReactElement {
  return (
    <Edit<AdminClassType> resource="class-types" id={type.id}>
      {(stored) => (
        <DialogForm {...FORM} title={t.editTitle(classTypeName(stored.name))} success={t.wasUpdated} onClose={onClose}>
          <ClassTypeInputs stored={stored} />
        </DialogForm>
      )}
    </Edit>
  );
}

export function ClassTypeDelete({ type, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm
      title={t.deleteQuestion(classTypeName(type.name))}
      confirmLabel={common.delete}
      danger
      submit={() => call(api.DELETE('/api/admin/class-types/{id}', byId(type.id)))}
      success={t.wasDeleted}
      onClose={onClose}
    >
      {t.deleteWarning}
    </DialogForm>
  );
}
