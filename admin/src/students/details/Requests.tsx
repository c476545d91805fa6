import type { AdminRequest } from '@contract/availability.ts';
import { REASON_LABELS } from '@contract/forming.ts';
import type { StudentDetails } from '@contract/students.ts';
import { goalLabel } from '@contract/tracks.ts';
import { Box, Button, Link as Anchor } from '@mui/material';
import { Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api, byId, call } from '../../api/client.ts';
import { useAction } from '../../api/useAction.ts';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { FreeTimes } from '../parts.tsx';
import { FreeTimesDialog, WithdrawDialog } from './RequestDialogs.tsx';

function progressOf({ status, isProposed, reason }: AdminRequest): ReactNode {
  if (status === 'paused') return 'Paused, because two offers went unanswered';
  if (status === 'offered') return 'A seat has been offered';
  if (!isProposed) return reason ? `Waiting: ${REASON_LABELS[reason]}` : 'Waiting';
  return (
    <Anchor component={Link} to="/proposals" underline="always">
      In a proposed class that needs your approval
    </Anchor>
  );
}

export function Requests({ student }: { student: StudentDetails }): ReactElement {
  const { date } = useSchoolTime();
  const [editing, setEditing] = useState<{ request?: AdminRequest }>();
  const [withdrawing, setWithdrawing] = useState<AdminRequest>();
  const resume = useAction((id: string) => call(api.POST('/api/admin/availability/{id}/resume', byId(id))), {
    success: `${student.name} is waiting for a class again`,
  });
  const enter = (
    <Button size="small" variant="outlined" startIcon={<Plus size={16} />} onClick={() => setEditing({})}>
      Enter Free Times
    </Button>
  );
  const buttonsFor = (request: AdminRequest): ReactElement => (
    <>
      {request.status === 'paused' && (
        <Button size="small" disabled={resume.isPending} onClick={() => resume.run(request.id)}>
          Resume
        </Button>
      )}
      <Button size="small" onClick={() => setEditing({ request })}>
        Edit Times
      </Button>
      <Button size="small" color="error" onClick={() => setWithdrawing(request)}>
        Withdraw
      </Button>
    </>
  );

  return (
    <Panel title="Free Times" subtitle="Requests for a new class" actions={enter} flush>
      {student.requests.length === 0 && <Quiet>Not waiting for a new class.</Quiet>}
      <Lines>
        {student.requests.map((request) => (
          <Line key={request.id} actions={buttonsFor(request)}>
            <Box sx={{ fontWeight: 600 }}>{request.classTypeName}</Box>
            <Detail parts={[goalLabel(request), `Since ${date(request.submittedAt)}`]} />
            <Box sx={{ my: 0.5 }}>{progressOf(request)}</Box>
            <FreeTimes marks={request.availabilities} />
          </Line>
        ))}
      </Lines>
      {editing && <FreeTimesDialog student={student} {...editing} onClose={() => setEditing(undefined)} />}
      {withdrawing && (
        <WithdrawDialog student={student} request={withdrawing} onClose={() => setWithdrawing(undefined)} />
      )}
    </Panel>
  );
}
