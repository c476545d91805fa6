import type { StudentDetails } from '@contract/students.ts';
import { capitalise } from '@contract/tracks.ts';
import { Button, Link as Anchor, Stack } from '@mui/material';
import { Download, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { ContactButtons } from '../../ui/ContactButtons.tsx';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Facts, Line, Lines, Panel, Row } from '../../ui/page.tsx';
import { InviteDialog } from '../InviteDialog.tsx';
import { AddChildDialog, CloseAccountDialog } from './FamilyDialogs.tsx';

function accountState({ isContactable, hasPassword, isEmailConfirmed }: StudentDetails): string {
  if (!isContactable) return 'Not invited, so gets no mail';
  if (!hasPassword) return 'Invited, no password chosen yet';
  return isEmailConfirmed ? 'Active' : 'Active, email not confirmed';
}

export function Contact({ student }: { student: StudentDetails }): ReactElement {
  const { email, phone, isContactable, hasPassword, createdAt } = student;
  const { date } = useSchoolTime();
  const [isInviting, setInviting] = useState(false);
  const invite = (!isContactable || !hasPassword) && (
    <Button size="small" variant={isContactable ? 'outlined' : 'contained'} onClick={() => setInviting(true)}>
      {isContactable ? 'Invite Again' : 'Invite'}
    </Button>
  );
  return (
    <Panel title="Contact" actions={invite}>
      <Stack spacing={2}>
        <Facts
          facts={{
            Email: email,
            Phone: phone || 'No phone number',
            Account: accountState(student),
            Added: date(createdAt),
          }}
        />
        <ContactButtons email={email} phone={phone} />
      </Stack>
      {isInviting && <InviteDialog whom={student} onClose={() => setInviting(false)} />}
    </Panel>
  );
}

export function Family({ student }: { student: StudentDetails }): ReactElement {
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button size="small" variant="outlined" startIcon={<Plus size={16} />} onClick={() => setAdding(true)}>
      Add Child
    </Button>
  );
  return (
    <Panel title="Family" actions={add} flush>
      <Lines>
        {student.family.map(({ id, name, ageBand, isHolder }) => (
          <Line key={id}>
            {id === student.id ? (
              name
            ) : (
              <Anchor component={Link} to={`/students/${id}`} sx={{ fontWeight: 600 }}>
                {name}
              </Anchor>
            )}
            <Detail parts={[capitalise(ageBand), isHolder && 'Account holder']} />
          </Line>
        ))}
      </Lines>
      {isAdding && <AddChildDialog student={student} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

export function PersonalData({ student }: { student: StudentDetails }): ReactElement {
  const [isClosing, setClosing] = useState(false);
  const file = `/api/admin/accounts/${student.userId}/export`;
  return (
    <Panel title="Personal Data" subtitle="For a family that asks for a copy of its records, or to be forgotten.">
      <Row>
        <Button size="small" variant="outlined" startIcon={<Download size={16} />} href={file} download>
          Download Data
        </Button>
        <Button size="small" color="error" onClick={() => setClosing(true)}>
          Close Account
        </Button>
      </Row>
      {isClosing && <CloseAccountDialog student={student} onClose={() => setClosing(false)} />}
    </Panel>
  );
}
