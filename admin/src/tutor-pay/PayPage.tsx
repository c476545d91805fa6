import { payReasons } from '@contract/money-wording.ts';
import { MOST_CENTS } from '@contract/money.ts';
import type { PayAdjustmentBody, PayLine, PayStatement } from '@contract/tutor-pay.ts';
import { Link as Anchor, Box, Button, Stack } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Link } from 'react-router';
import { api, byId, call } from '../api/client.ts';
import { useSchool } from '../api/queries.ts';
import { useAction } from '../api/useAction.ts';
import { common } from '../i18n/common.ts';
import { classTypeName } from '../i18n/names.ts';
import { currentLocale } from '../i18n/texts.ts';
import { Sum } from '../money/parts.tsx';
import { DialogButton } from '../ui/DialogButton.tsx';
import { DialogForm } from '../ui/DialogForm.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { AmountInput, useMoney } from '../ui/money.tsx';
import { monthName, useChosenMonth } from '../ui/months.tsx';
import { Detail, Line, Lines, PageHeader, Panel, Row } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

interface DialogProps {
  statement: PayStatement;
  onClose: () => void;
}

function ApproveDialog({ statement: { id, tutorName, month, total }, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm
      title={t.approveQuestion(useMoney()(total), tutorName)}
      confirmLabel={t.approve}
      submit={() => call(api.POST('/api/admin/tutors/{id}/pay/approve', { ...byId(id), body: { month, total } }))}
      onClose={onClose}
    >
      {t.approveEffect}
    </DialogForm>
  );
}

function AdjustPayDialog({ statement: { id, month }, onClose }: DialogProps): ReactElement {
  return (
    <DialogForm<PayAdjustmentBody, PayStatement>
      title={t.adjust}
      confirmLabel={common.save}
      defaultValues={{ month, reason: '' } as PayAdjustmentBody}
      submit={(body) => call(api.POST('/api/admin/tutors/{id}/pay/adjustments', { ...byId(id), body }))}
      onClose={onClose}
    >
      <AmountInput source="amount" label={t.amount} helperText={t.negativeHint} least={-MOST_CENTS} required />
      <TextInput source="reason" label={t.reason} helperText={t.tutorSeesIt} isRequired />
    </DialogForm>
  );
}

function StatementLine({ line, isLocked }: { line: PayLine; isLocked: boolean }): ReactElement {
  const { id, kind, title, startsAt, amount } = line;
  const [{ dayTime }, { currency }] = [useSchoolTime(), useSchool()];
  const remove = useAction(() => call(api.DELETE('/api/admin/pay-adjustments/{id}', byId(id))));
  return (
    <Sum cents={amount}>
      {classTypeName(title)}
      {kind === 'adjustment' && !isLocked && (
        <Button size="small" color="error" disabled={remove.isPending} onClick={() => remove.run()}>
          {common.remove}
        </Button>
      )}
      <Detail parts={[startsAt && dayTime(startsAt), payReasons(line, currency, currentLocale())]} />
    </Sum>
  );
}

function TutorStatement({ statement }: { statement: PayStatement }): ReactElement {
  const { id, tutorName, lines, total, approvedAt } = statement;
  const unrated = lines.filter(({ kind, hourly }) => kind === 'lesson' && hourly === null).length;
  const actions = !approvedAt && (
    <>
      <DialogButton size="small" dialog={(close) => <AdjustPayDialog statement={statement} onClose={close} />}>
        {t.adjust}
      </DialogButton>
      <DialogButton
        size="small"
        variant="outlined"
        dialog={(close) => <ApproveDialog statement={statement} onClose={close} />}
      >
        {t.approve}
      </DialogButton>
    </>
  );
  return (
    <Line>
      <Sum cents={total} isTotal>
        <Row>
          <Anchor component={Link} to={`/tutors/${id}`}>
            {tutorName}
          </Anchor>
          {approvedAt && <StatusBadge tone="good">{t.approved}</StatusBadge>}
          {unrated > 0 && <StatusBadge tone="warning">{t.withoutRate(unrated)}</StatusBadge>}
          {actions}
        </Row>
      </Sum>
      <details>
        <Box component="summary" sx={{ py: 0.5, color: 'primary.main', cursor: 'pointer' }}>
          {t.lines(lines.length)}
        </Box>
        <Stack spacing={1}>
          {lines.map((line) => (
            <StatementLine key={`${line.kind} ${line.id}`} line={line} isLocked={Boolean(approvedAt)} />
          ))}
        </Stack>
      </details>
    </Line>
  );
}

export default function PayPage(): ReactElement {
  const [[month, picker], money] = [useChosenMonth(), useMoney()];
  const statements = useQuery({
    queryKey: ['tutor-pay', month],
    queryFn: async () => (await call(api.GET('/api/admin/tutor-pay', { params: { query: { month } } }))).items,
  });
  const total = statements.data?.reduce((sum, statement) => sum + statement.total, 0);
  return (
    <>
      <PageHeader title={t.title} subtitle={t.lead} actions={picker} />
      <Panel flush title={monthName(month)} subtitle={total !== undefined && money(total)}>
        <Loaded query={statements} failure={t.loadFailed}>
          {(items) =>
            items.length === 0 ? (
              <EmptyState icon={Wallet} title={t.nothingToPay} />
            ) : (
              <Lines>
                {items.map((statement) => (
                  <TutorStatement key={statement.id} statement={statement} />
                ))}
              </Lines>
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}
