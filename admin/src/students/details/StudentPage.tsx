import type { StudentDetails } from '@contract/students.ts';
import { capitalise } from '@contract/tracks.ts';
import { Alert, Button } from '@mui/material';
import { Mail, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { AuditTrail } from '../../ui/AuditTrail.tsx';
import { Columns, PageHeader } from '../../ui/page.tsx';
import { WithRecord } from '../../ui/WithRecord.tsx';
import { StudentBadges } from '../parts.tsx';
import { Contact, Family, PersonalData } from './AccountPanels.tsx';
import { EditDialog } from './FamilyDialogs.tsx';
import { Attendance, PastClasses } from './History.tsx';
import { Places } from './Places.tsx';
import { Requests } from './Requests.tsx';

const BACK = { to: '/students', label: 'Back to Students' };

function Details({ student }: { student: StudentDetails }): ReactElement {
  const { id, name, ageBand, isHolder, accountName, isClosed } = student;
  const [isEditing, setEditing] = useState(false);
  const actions = (
    <>
      <Button variant="outlined" startIcon={<Mail size={16} />} component={Link} to={`/mail?learnerId=${id}`}>
        Mail Log
      </Button>
      <Button variant="contained" startIcon={<Pencil size={16} />} onClick={() => setEditing(true)}>
        Edit Details
      </Button>
    </>
  );
  return (
    <>
      <PageHeader
        title={name}
        subtitle={capitalise(ageBand) + (isHolder || isClosed ? '' : ` · Family of ${accountName}`)}
        badge={!isClosed && <StudentBadges student={student} />}
        back={BACK}
        actions={!isClosed && actions}
      />
      {isClosed && (
        <Alert role="note" severity="info" sx={{ mb: 2.5 }}>
          This account is closed. Its history is kept without a name, so that past classes still add up.
        </Alert>
      )}
      <Columns
        main={
          <>
            {!isClosed && <Places student={student} />}
            {!isClosed && <Requests student={student} />}
            <Attendance attendance={student.attendance} />
            {student.pastPlaces.length > 0 && <PastClasses places={student.pastPlaces} />}
          </>
        }
        side={
          <>
            {!isClosed && <Contact student={student} />}
            {!isClosed && <Family student={student} />}
            <AuditTrail learnerId={id} />
            {!isClosed && <PersonalData student={student} />}
          </>
        }
      />
      {isEditing && <EditDialog student={student} onClose={() => setEditing(false)} />}
    </>
  );
}

export default function StudentPage(): ReactElement {
  return (
    <WithRecord noun="student" back={BACK} load={(id) => call(api.GET('/api/admin/students/{id}', byId(id)))}>
      {(student) => <Details student={student} />}
    </WithRecord>
  );
}
