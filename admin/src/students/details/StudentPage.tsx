import type { StudentDetails } from '@contract/students.ts';
import { Alert } from '@mui/material';
import { Merge, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { can } from '../../api/auth-provider.ts';
import { CreditsPanel } from '../../guests/CreditsPanel.tsx';
import { AGE_BAND_NAMES } from '../../i18n/names.ts';
import { FeesPanel } from '../../money/FeesPanel.tsx';
import { NoticesPanel } from '../../notices/NoticeList.tsx';
import { AuditTrail } from '../../ui/AuditTrail.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Columns, PageHeader } from '../../ui/page.tsx';
import { Show } from '../../ui/records.tsx';
import { MergeDialog } from '../MergeDialog.tsx';
import { StudentBadges } from '../parts.tsx';
import { t as students } from '../texts.ts';
import { Contact, Family, PersonalData } from './AccountPanels.tsx';
import { EditDialog } from './FamilyDialogs.tsx';
import { Attendance, ComingLessons, PastClasses } from './History.tsx';
import { Notes } from './Notes.tsx';
import { Places } from './Places.tsx';
import { Requests } from './Requests.tsx';
import { t } from './texts.ts';

const BACK = { to: '/students', label: t.back };

function OpenAccount({ student }: { student: StudentDetails }): ReactElement {
  const { id, name, alert, ageBand, isHolder, accountName } = student;
  const actions = (
    <>
      <DialogButton
        variant="outlined"
        startIcon={<Merge size={16} />}
        dialog={(close) => <MergeDialog student={student} onClose={close} />}
      >
        {students.merge}
      </DialogButton>
      <DialogButton
        variant="contained"
        startIcon={<Pencil size={16} />}
        dialog={(close) => <EditDialog student={student} onClose={close} />}
      >
        {t.edit}
      </DialogButton>
    </>
  );
  return (
    <>
      <PageHeader
        title={name}
        subtitle={AGE_BAND_NAMES[ageBand] + (isHolder ? '' : ` · ${students.familyOf(accountName)}`)}
        badge={<StudentBadges student={student} />}
        back={BACK}
        actions={actions}
      />
      {alert && (
        <Alert role="note" aria-label={students.alert} severity="error" sx={{ mb: 2.5, fontWeight: 600 }}>
          {alert}
        </Alert>
      )}
      <Columns
        main={
          <>
            <Places student={student} />
            <FeesPanel student={student} />
            <ComingLessons student={student} />
            <CreditsPanel student={student} />
            <Notes student={student} />
            <NoticesPanel learnerId={id} />
            <Requests student={student} />
            <Attendance student={student} />
            <PastClasses student={student} />
          </>
        }
        side={
          <>
            <Contact student={student} />
            <Family student={student} />
            <AuditTrail learnerId={id} />
            {can('list', 'exports') && <PersonalData student={student} />}
          </>
        }
      />
    </>
  );
}

function ClosedAccount({ student }: { student: StudentDetails }): ReactElement {
  const history = (
    <>
      <FeesPanel student={student} />
      <Attendance student={student} />
      <PastClasses student={student} />
    </>
  );
  return (
    <>
      <PageHeader title={student.name} subtitle={AGE_BAND_NAMES[student.ageBand]} back={BACK} />
      <Alert role="note" severity="info" sx={{ mb: 2.5 }}>
        {t.closed}
      </Alert>
      <Columns main={history} side={<AuditTrail learnerId={student.id} />} />
    </>
  );
}

export default function StudentPage(): ReactElement {
  return (
    <Show<StudentDetails> resource="students" back={BACK}>
      {(student) =>
        student.isClosed ? <ClosedAccount student={student} /> : <OpenAccount key={student.id} student={student} />
      }
    </Show>
  );
}
