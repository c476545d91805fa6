import type { AdminClassDetails } from '@contract/classes.ts';
import { capitalise } from '@contract/tracks.ts';
import { Alert, Button } from '@mui/material';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { can } from '../../api/auth-provider.ts';
import { common } from '../../i18n/common.ts';
import { DAY_NAMES } from '../../i18n/names.ts';
import { slotName, timeName } from '../../i18n/time.ts';
import { ClassLessons } from '../../lessons/ClassLessons.tsx';
import { AuditTrail } from '../../ui/AuditTrail.tsx';
import { classDates, classTitle, useSchoolTime } from '../../ui/format.ts';
import { Columns, PageHeader } from '../../ui/page.tsx';
import { Show } from '../../ui/records.tsx';
import { CLASS_RECORD, DASHBOARD, isLive } from '../class-details.ts';
import { t as classTexts } from '../texts.ts';
import { ClassActions } from './ClassActions.tsx';
import { ClassInformation, ClassStatistics } from './ClassSummary.tsx';
import { Members } from './Members.tsx';
import { t } from './texts.ts';

/** What the page before has just done. */
function Message(): ReactElement | null {
  const { state, pathname } = useLocation();
  const navigate = useNavigate();
  if (typeof state?.message !== 'string') return null;
  return (
    <Alert
      severity="success"
      sx={{ mb: 2.5 }}
      closeText={common.close}
      onClose={() => navigate(pathname, { replace: true })}
    >
      {state.message}
    </Alert>
  );
}

function Details({ details }: { details: AdminClassDetails }): ReactElement {
  const { zoneName } = useSchoolTime();
  const { id, day, time, meetings } = details;
  const when =
    meetings.length > 1 ? t.often(slotName(details), zoneName) : t.weekly(DAY_NAMES[day], timeName(time), zoneName);
  return (
    <>
      <PageHeader
        title={capitalise(classTitle(details))}
        subtitle={[when, details.roomName, classDates(details)].filter(Boolean).join(' · ')}
        back={DASHBOARD}
        actions={
          isLive(details) &&
          can('edit', 'classes') && (
            <Button variant="contained" startIcon={<Pencil size={16} />} component={Link} to={`/edit-class/${id}`}>
              {classTexts.edit}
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
            <Members weekly={details} />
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
  return (
    <Show<AdminClassDetails> {...CLASS_RECORD}>{(details) => <Details key={details.id} details={details} />}</Show>
  );
}
