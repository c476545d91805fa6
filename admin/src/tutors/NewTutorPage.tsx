import type { TutorBody, TutorView } from '@contract/tutors.ts';
import type { ReactElement } from 'react';
import { CreateBase } from 'react-admin';
import { useNavigate } from 'react-router';
import { ActionForm } from '../ui/ActionForm.tsx';
import { PageHeader } from '../ui/page.tsx';
import { t } from './texts.ts';
import { TUTORS, TutorInputs } from './TutorInputs.tsx';

const BLANK: TutorBody = { name: '', languages: [], availability: [], maxClasses: 10, notes: '', isActive: true };

export default function NewTutorPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <CreateBase resource="tutors">
      <PageHeader title={t.add} back={TUTORS} />
      <ActionForm<TutorBody, TutorView>
        defaultValues={BLANK}
        success={({ name }) => t.saved(name)}
        failure={t.saveFailed}
        onSuccess={({ id, name }) =>
          void navigate(`/tutors/${id}`, { replace: true, state: { message: t.saved(name) } })
        }
        warnsOnLeaving
      >
        <TutorInputs submitLabel={t.add} />
      </ActionForm>
    </CreateBase>
  );
}
