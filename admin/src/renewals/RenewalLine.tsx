import type { RenewalAnswer, RenewalBody, RenewalView } from '@contract/terms.ts';
import { Link as Anchor, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { api, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { PhoneLinks } from '../ui/ContactButtons.tsx';
import { classLabel, useSchoolTime } from '../ui/format.ts';
import { Detail, Line, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import type { Tone } from '../ui/tokens.ts';
import { ANSWER_NAMES, t } from './texts.ts';

const ANSWER_TONES: Record<RenewalAnswer, Tone> = { yes: 'good', no: 'neutral', silent: 'warning', no_seat: 'bad' };
const STEP_NAMES: Record<RenewalBody['answer'], string> = {
  yes: ANSWER_NAMES.yes,
  no: ANSWER_NAMES.no,
  told: t.reached,
};

export function RenewalLine({ renewal, isPaid }: { renewal: RenewalView; isPaid?: boolean }): ReactElement {
  const { classId, learnerId, name, accountName, phone, answer, status, offerExpiresAt, isUnreached } = renewal;
  const { dayTime } = useSchoolTime();
  const record = useAction(
    (step: RenewalBody['answer']) =>
      call(api.POST('/api/admin/renewals', { body: { classId, learnerId, answer: step } })),
    { success: (_outcome, step) => t.record(STEP_NAMES[step], name) },
  );
  const steps = [
    ...(isUnreached ? (['told'] as const) : []),
    ...(['yes', 'no'] as const).filter((step) => step !== answer),
  ];
  const actions = steps.map((step) => (
    <Button
      key={step}
      variant={answer === 'silent' && step !== 'told' ? 'outlined' : 'text'}
      color={step === 'no' ? 'error' : 'primary'}

      disabled={record.isPending}
      // The second click of a double click may land on the button that has taken this one's place.
      onClick={({ detail }) => detail < 2 && record.run(step)}
    >
      {answer === 'yes' || answer === 'no' ? t.changeTo(STEP_NAMES[step]) : STEP_NAMES[step]}
    </Button>
  ));
  return (
    <Line actions={actions}>
      <Row sx={{ rowGap: 0 }}>
        <Anchor component={Link} to={`/students/${learnerId}`} sx={{ py: 0.25, fontWeight: 600 }}>
          {name}
        </Anchor>
        <StatusBadge tone={ANSWER_TONES[answer]}>{ANSWER_NAMES[answer]}</StatusBadge>
        {isPaid !== undefined && (
          <StatusBadge tone={isPaid ? 'good' : 'warning'}>{isPaid ? t.paid : t.notPaid}</StatusBadge>
        )}
        {isUnreached && <StatusBadge tone="bad">{t.unreached}</StatusBadge>}
      </Row>
      <Detail
        parts={[
          classLabel(renewal),
          status === 'offered' && !isUnreached && offerExpiresAt && t.heldUntil(dayTime(offerExpiresAt)),
          status === 'expired' && t.lapsed,
        ]}
      />
      {(answer === 'silent' || answer === 'no_seat') && (
        <Row sx={{ rowGap: 0 }}>
          {accountName !== name && accountName}
          <PhoneLinks name={accountName} phone={phone} />
        </Row>
      )}
    </Line>
  );
}
