import type { AdminClassType } from '@contract/class-types.ts';
import type { AdminClass, ClassBody } from '@contract/classes.ts';
import { LIMITS } from '@contract/limits.ts';
import { Alert, Button, Card } from '@mui/material';
import { Check } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { useClassTypes } from '../../api/queries.ts';
import { useAction } from '../../api/useAction.ts';
import { Form, useFields } from '../../ui/fields.tsx';
import { classLabel, useSchoolTime } from '../../ui/format.ts';
import { Columns, PageHeader, Row } from '../../ui/page.tsx';
import { EmptyState, Loaded } from '../../ui/states.tsx';
import { isLive } from '../class-details.ts';
import { BackToDashboard, DASHBOARD, WithClass } from '../WithClass.tsx';
import { valuesOf, type ClassValues } from './class-values.ts';
import { ClassFields } from './ClassFields.tsx';
import { ClassPreview } from './ClassPreview.tsx';

const REDIRECT_MS = 2000;

function Created({ weekly }: { weekly: AdminClass }): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate(DASHBOARD.to, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate]);
  return (
    <Card role="status">
      <EmptyState title="Class Created Successfully!" icon={Check} tone="good">
        {classLabel(weekly)} is open for joining. Returning to the dashboard...
      </EmptyState>
    </Card>
  );
}

function NewClassForm({ start }: { start: ClassValues }): ReactElement {
  const [created, setCreated] = useState<AdminClass>();
  const create = useAction(
    (values: ClassValues) => call(api.POST('/api/admin/classes', { body: values as ClassBody })),
    {
      inline: true,
      failure: 'Failed to create class. Please try again.',
      onSuccess: setCreated,
    },
  );
  const fields = useFields(start, create);
  if (created) return <Created weekly={created} />;
  return (
    <Form onSubmit={() => create.run(fields.values)}>
      <Columns
        pinSide
        main={<ClassFields fields={fields} />}
        side={
          <>
            <ClassPreview values={fields.values} />
            {create.error && <Alert severity="error">{create.error}</Alert>}
            <Row sx={{ justifyContent: 'end' }}>
              <Button color="secondary" component={Link} to={DASHBOARD.to}>
                Cancel
              </Button>
              <Button type="submit" variant="contained" disabled={create.isPending}>
                Create Class
              </Button>
            </Row>
          </>
        }
      />
    </Form>
  );
}

/** Everything but the members, and dates that have passed. */
function Duplicate({ original }: { original: AdminClass }): ReactElement {
  const today = useSchoolTime().isoDate();
  const ifAhead = (date: string | null): string | null => (date && date >= today ? date : null);
  return (
    <>
      <Alert role="note" severity="info" sx={{ mb: 2.5 }}>
        Copied from {classLabel(original)}, without its students.
        {original.tutorName &&
          isLive(original) &&
          ` Choose another time or tutor: ${original.tutorName} cannot teach both.`}
      </Alert>
      <NewClassForm
        start={valuesOf({ ...original, firstDate: ifAhead(original.firstDate), lastDate: ifAhead(original.lastDate) })}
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
        <EmptyState title="No class types available" action={<BackToDashboard />}>
          Add or activate one under Settings, Class Types.
        </EmptyState>
      </Card>
    );
  }
  if (originalId) return <WithClass classId={originalId}>{(original) => <Duplicate original={original} />}</WithClass>;
  return (
    <NewClassForm
      start={valuesOf({ classTypeId: first.id, lessonMinutes: first.lessonMinutes, totalSpots: LIMITS.defaultSpots })}
    />
  );
}

export default function CreateClass(): ReactElement {
  return (
    <>
      <PageHeader title="Create New Class" back={DASHBOARD} />
      <Loaded query={useClassTypes()} failure="Failed to load class types">
        {(types) => <Start types={types} />}
      </Loaded>
    </>
  );
}
