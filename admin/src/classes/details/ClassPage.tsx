import type { AdminClassDetails } from '@contract/classes.ts';
import { capitalise } from '@contract/tracks.ts';
import { Alert, Button } from '@mui/material';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { ClassLessons } from '../../lessons/ClassLessons.tsx';
import { AuditTrail } from '../../ui/AuditTrail.tsx';
import { useSchoolTime } from '../../ui/format.ts';
import { Columns, PageHeader } from '../../ui/page.tsx';
import { isLive } from '../class-details.ts';
import { DASHBOARD, WithClass } from '../WithClass.tsx';
import { ClassActions } from './ClassActions.tsx';
import { ClassInformation, ClassStatistics } from './ClassSummary.tsx';
import { Members } from './Members.tsx';

/** What the page before has just done. */
function Message(): ReactElement | null {
  const { state, pathname } = useLocation();
  const navigate = useNavigate();
  if (typeof state?.message !== 'string') return null;
  return (
    <Alert severity="success" sx={{ mb: 2.5 }} onClose={() => navigate(pathname, { replace: true })}>
      {state.message}
    </Alert>
  );
}

function Details({ details }: { details: AdminClassDetails }): ReactElement {
  const { id, classTypeName, day, time } = details;
  const { zoneName } = useSchoolTime();
  return (
    <>
      <PageHeader
        title={capitalise(classTypeName)}
        subtitle={`${day}s at ${time}, ${zoneName}`}
        back={DASHBOARD}
        actions={
          isLive(details) && (
            <Button variant="contained" startIcon={<Pencil size={16} />} component={Link} to={`/edit-class/${id}`}>
              Edit Class
            </Button>
          )
        }
      />
      <Message />
      <ClassActions details={details} />
      <Columns
        main={
          <>
            <ClassStatistics details={details} />
            <Members details={details} />
            <ClassLessons details={details} />
          </>
        }
        side={
          <>
            <ClassInformation details={details} />
            <AuditTrail classId={id} />
          </>
        }
      />
    </>
  );
}

export default function ClassPage(): ReactElement {
  const { classId = '' } = useParams();
  return <WithClass classId={classId}>{(details) => <Details details={details} />}</WithClass>;
}
