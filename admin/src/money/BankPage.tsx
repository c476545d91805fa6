import type { BankLineView, MatchBody } from '@contract/bank.ts';
import type { Student } from '@contract/students.ts';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { api, ApiError, byId, call } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { LearnerInput } from '../ui/inputs.tsx';
import { ListPanel } from '../ui/ListPanel.tsx';
import { useMoney } from '../ui/money.tsx';
import { Detail, Line, PageHeader, Row } from '../ui/page.tsx';
import { Sum } from './parts.tsx';
import { Statement } from './Statement.tsx';
import { REASON_NAMES, t } from './texts.ts';

function match({ id }: BankLineView, body: MatchBody): Promise<unknown> {
  return call(api.POST('/api/admin/bank-lines/{id}/match', { ...byId(id), body }));
}

function OtherFamily({ line, onClose }: { line: BankLineView; onClose: () => void }): ReactElement {
  return (
    <DialogForm<{ learner: Student | null }, unknown>
      title={t.whoseIs(useMoney()(line.amount))}
      confirmLabel={t.record}
      defaultValues={{ learner: null }}
      submit={({ learner }) =>
        learner
          ? match(line, { accountId: learner.userId })
          : Promise.reject(new ApiError(400, { detail: t.chooseLearner }))
      }
      success={t.recorded}
      onClose={onClose}
    >
      <LearnerInput source="learner" helperText={t.anyOfFamily} />
    </DialogForm>
  );
}

function OpenLine({ line }: { line: BankLineView }): ReactElement {
  const { id, date, amount, details, isIgnored, suggestions } = line;
  const confirm = useAction((body: MatchBody) => match(line, body), { success: t.recorded });
  const setAside = useAction(() =>
    call(api.PATCH('/api/admin/bank-lines/{id}', { ...byId(id), body: { isIgnored: !isIgnored } })),
  );
  const isBusy = confirm.isPending || setAside.isPending;
  return (
    <Line>
      <Sum cents={amount} isTotal>
        {details}
      </Sum>
      <Detail parts={[useSchoolTime().date(date)]} />
      {!isIgnored &&
        suggestions.map(({ accountId, accountName, reasons, receipt, hasTwin }) => (
          <Row key={accountId} sx={{ mt: 1 }}>
            <Button
              size="small"
              variant="outlined"
              disabled={isBusy}
              // The second click of a double click may land on the line that has taken this one's place.
              onClick={({ detail }) => detail < 2 && confirm.run({ accountId, receiptId: receipt?.id })}
              sx={{ whiteSpace: 'normal', textAlign: 'start' }}
            >
              {receipt ? t.isReceipt(accountName, receipt.number) : t.recordFor(accountName)}
            </Button>
            <Detail parts={[...reasons.map((reason) => REASON_NAMES[reason]), hasTwin && t.hasTwin]} />
          </Row>
        ))}
      <Row sx={{ mt: 0.5, ml: -1.25 }}>
        {!isIgnored && (
          <DialogButton size="small" dialog={(close) => <OtherFamily line={line} onClose={close} />}>
            {t.chooseFamily}
          </DialogButton>
        )}
        <Button size="small" color="secondary" disabled={isBusy} onClick={({ detail }) => detail < 2 && setAside.run()}>
          {isIgnored ? t.bringBack : t.notAFee}
        </Button>
      </Row>
    </Line>
  );
}

export default function BankPage(): ReactElement {
  return (
    <>
      <PageHeader title={t.bank} subtitle={t.bankLead} />
      <Stack spacing={2.5}>
        <Statement />
        <ListPanel<BankLineView> resource="bank-lines" perPage={20} title={t.toMatch} empty={t.allMatched}>
          {(line) => <OpenLine line={line} />}
        </ListPanel>
        <ListPanel<BankLineView> resource="bank-lines" filter={{ isIgnored: 'true' }} title={t.setAside}>
          {(line) => <OpenLine line={line} />}
        </ListPanel>
      </Stack>
    </>
  );
}
