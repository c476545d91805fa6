import type { AdminRequest } from '@contract/availability.ts';
import { Box, Link as Anchor } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { can } from '../../api/auth-provider.ts';
import { classTypeName, goalOfTrack, REASON_NAMES } from '../../i18n/names.ts';
import { RequestButtons } from '../../proposals/RequestButtons.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { useSchoolTime } from '../../ui/format.ts';
import { Detail, Line, Lines, Panel } from '../../ui/page.tsx';
import { Quiet } from '../../ui/states.tsx';
import { FreeTimes } from '../parts.tsx';
import { ADD, type PanelProps } from './panels.tsx';
import { FreeTimesDialog } from './FreeTimesDialog.tsx';
import { t } from './texts.ts';

function progressOf({ status, isProposed, reason }: AdminRequest): ReactNode {
  if (status === 'paused' || status === 'offered') return t[status];
  if (!isProposed) return reason ? `${t.waiting} · ${REASON_NAMES[reason]}` : t.waiting;
  if (!can('list', 'proposals')) return t.proposed;
  return (
    <Anchor component={Link} to="/proposals" underline="always">
      {t.proposed}
    </Anchor>
  );
}

function RequestLine({ student, request }: PanelProps & { request: AdminRequest }): ReactElement {
  const actions = (
    <>
      <DialogButton size="small" dialog={(close) => <FreeTimesDialog {...{ student, request }} onClose={close} />}>
        {t.editTimes}
      </DialogButton>
      <RequestButtons request={request} />
    </>
  );
  return (
    <Line actions={actions}>
      <Box sx={{ fontWeight: 600 }}>{classTypeName(request.classTypeName)}</Box>
      <Detail
        parts={[
          goalOfTrack(request.track),
          t.since(useSchoolTime().date(request.submittedAt)),
          request.withSiblings && t.withSiblings,
        ]}
      />
      <Box sx={{ my: 0.5 }}>{progressOf(request)}</Box>
      <FreeTimes marks={request.availabilities} ifNeeded={request.ifNeeded} />
    </Line>
  );
}

export function Requests({ student }: PanelProps): ReactElement {
  const enter = (
    <DialogButton {...ADD} dialog={(close) => <FreeTimesDialog student={student} onClose={close} />}>
      {t.enterTimes}
    </DialogButton>
  );
  return (
    <Panel title={t.freeTimes} subtitle={t.freeTimesLead} actions={enter} flush>
      {student.requests.length === 0 && <Quiet>{t.noRequest}</Quiet>}
      <Lines>
        {student.requests.map((request) => (
          <RequestLine key={request.id} student={student} request={request} />
        ))}
      </Lines>
    </Panel>
  );
}
