import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { PageHeader } from '../ui/page.tsx';
import { TUTORS, TutorForm } from './TutorForm.tsx';

export default function NewTutorPage(): ReactElement {
  const navigate = useNavigate();
  return (
    <>
      <PageHeader title="Add Tutor" back={TUTORS} />
      <TutorForm onSaved={({ id }) => void navigate(`/tutors/${id}`, { replace: true, state: { message: 'Saved' } })} />
    </>
  );
}
