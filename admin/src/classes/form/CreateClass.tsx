import type { AdminClassType } from '@contract/class-types.ts';
import type { AdminClass } from '@contract/classes.ts';
import { LIMITS } from '@contract/limits.ts';
import { Alert, Button, Card } from '@mui/material';
import { Check } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { CreateBase } from 'react-admin';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useClassTypes } from '../../api/queries.ts';
import { common } from '../../i18n/common.ts';
import { ActionForm, FormError, SubmitButton } from '../../ui/ActionForm.tsx';
import { classLabel, useSchoolTime } from '../../ui/format.ts';
import { Columns, PageHeader, Row } from '../../ui/page.tsx';
import { BackButton, Show } from '../../ui/records.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { CLASS_RECORD, DASHBOARD } from '../class-details.ts';
import { FIELDS, type ClassValues } from './class-values.ts';
import { ClassInputs } from './ClassInputs.tsx';
import { ClassPreview } from './ClassPreview.tsx';
import { t } from './texts.ts';

const REDIRECT_MS = 2000;

function Created({ weekly }: { weekly: AdminClass }): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate(DASHBOARD.to, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <Card role="status">
      <EmptyState title={t.created} icon={Check} tone="good">
        {t.isOpen(classLabel(weekly))}
      </EmptyState>
    </Card>
  );
}

function NewClassForm({ start }: { start: ClassValues }): ReactElement {
  const [created, setCreated] = useState<AdminClass>();
  if (created) return <Created weekly={created} />;
  const side = (
    <>
      <ClassPreview />
      <FormError />
      <Row sx={{ justifyContent: 'end' }}>
        <Button color="secondary" component={Link} to={DASHBOARD.to}>
          {common.cancel}
        </Button>
        <SubmitButton>{t.create}</SubmitButton>
      </Row>
    </>
  );
  return (
    <CreateBase resource="classes">
      <ActionForm<ClassValues, AdminClass> defaultValues={start} failure={t.createFailed} onSuccess={setCreated}>
        <Columns pinSide main={<ClassInputs />} side={side} />
      </ActionForm>
    </CreateBase>
  );
}

/** Everything but the members, and dates that have passed. */
function Duplicate({ original }: { original: AdminClass }): ReactElement {
  const today = useSchoolTime().isoDate();
  const ifAhead = (date: string | null): string | null => (date && date >= today ? date : null);
  const copied = Object.fromEntries(FIELDS.map((field) => [field, original[field]]));
  return (
    <>
      <Alert role="note" severity="info" sx={{ mb: 2.5 }}>
        {t.copiedFrom(classLabel(original))}
      </Alert>
      <NewClassForm
        start={{
          ...copied,
          price: original.hasOwnPrice ? original.price : null,
          firstDate: ifAhead(original.firstDate),
          lastDate: ifAhead(original.lastDate),
        }}
      />
    </>
  );
}

function Start({ types }: { types: AdminClassType[] }): ReactElement {
  const originalId = useSearchParams()[0].get('duplicate');
  const first = types.find(({ isActive }) => isActive);
  if (!first) {
    return (
      <Card>
        <EmptyState title={t.noTypes} action={<BackButton {...DASHBOARD} />}>
          {t.addAType}
        </EmptyState>
      </Card>
    );
  }
  if (!originalId) {
    return (
      <NewClassForm
        start={{
          classTypeId: first.id,
          lessonMinutes: first.lessonMinutes,
          totalSpots: LIMITS.defaultSpots,
          meetings: [{}],
          visibility: 'public',
          allowsTrials: false,
        }}
      />
    );
  }
  return (
    <Show<AdminClass> {...CLASS_RECORD} id={originalId}>
      {(original) => <Duplicate original={original} />}
    </Show>
  );
}

export default function CreateClass(): ReactElement {
  return (
    <>
      <PageHeader title={t.createTitle} back={DASHBOARD} />
      <Loaded query={useClassTypes()} failure={t.typesFailed}>
        {(types) => <Start types={types} />}
      </Loaded>
    </>
  );
}
