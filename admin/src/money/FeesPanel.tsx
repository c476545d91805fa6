import type { EntryView } from '@contract/billing.ts';
import type { StudentDetails } from '@contract/students.ts';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { can } from '../api/auth-provider.ts';
import { api, byId, call } from '../api/client.ts';
import { useFeatures } from '../api/queries.ts';
import { DialogButton } from '../ui/DialogButton.tsx';
import { useSchoolTime } from '../ui/format.ts';
import { ListPanel } from '../ui/ListPanel.tsx';
import { useMoney } from '../ui/money.tsx';
import { Detail, Line, Row } from '../ui/page.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import {
  AdjustDialog,
  BillDialog,
  DiscountDialog,
  RefundDialog,
  ReverseDialog,
  WriteOffDialog,
} from './LedgerDialogs.tsx';
import { EntryName, methodName, Sum } from './parts.tsx';
import { PaymentDialog } from './PaymentDialog.tsx';
import { t } from './texts.ts';

const REVERSIBLE = ['payment', 'refund', 'write_off'];

function EntryLine({ entry }: { entry: EntryView }): ReactElement {
  const [{ date, isoDate }, money] = [useSchoolTime(), useMoney()];
  const { kind, amount, due, dueOn, method, note, cashierName, isReversed } = entry;
  return (
    <Line>
      <Sum cents={amount}>
        <Row sx={{ rowGap: 0 }}>
          <EntryName entry={entry} />
          {isReversed && <StatusBadge>{t.reversed}</StatusBadge>}
          {kind === 'invoice' && due === 0 && <StatusBadge tone="good">{t.settled}</StatusBadge>}
          {dueOn && due > 0 && (
            <StatusBadge tone={dueOn < isoDate() ? 'bad' : 'warning'}>{t.dueBy(money(due), date(dueOn))}</StatusBadge>
          )}
          {REVERSIBLE.includes(kind) && !isReversed && can('edit', 'money') && (
            <DialogButton
              size="small"
              color="secondary"
              dialog={(close) => <ReverseDialog entry={entry} onClose={close} />}
            >
              {t.reverse}
            </DialogButton>
          )}
        </Row>
        <Detail parts={[date(entry.date), method && methodName(method), cashierName, note]} />
      </Sum>
    </Line>
  );
}

function Ledger({ student }: { student: StudentDetails }): ReactElement {
  const { id: learnerId, userId: accountId, accountName, isClosed } = student;
  const money = useMoney();
  const { data: ledger } = useQuery({
    queryKey: ['balance', accountId],
    queryFn: () => call(api.GET('/api/admin/accounts/{id}/ledger', byId(accountId, { limit: 1 }))),
  });
  const { data: discount } = useQuery({
    queryKey: ['discount', learnerId],
    queryFn: () => call(api.GET('/api/admin/students/{id}/discount', byId(learnerId))),
  });
  const { balance = 0 } = ledger ?? {};
  const [isOwner, family] = [can('edit', 'money'), { accountId, balance }];
  const standing = balance < 0 ? t.inCredit(money(-balance)) : balance > 0 ? t.owes(money(balance)) : t.owesNothing;
  const others = [
    { label: t.billFamily, Dialog: BillDialog, applies: true },
    { label: t.adjust, Dialog: AdjustDialog, applies: isOwner },
    { label: t.refund, Dialog: RefundDialog, applies: isOwner && balance < 0 },
    { label: t.writeOff, Dialog: WriteOffDialog, applies: isOwner && balance > 0 },
  ].filter(({ applies }) => applies);
  const actions = ledger && (
    <>
      <DialogButton
        size="small"
        variant="outlined"
        dialog={(close) => <PaymentDialog {...family} accountName={accountName} onClose={close} />}
      >
        {t.recordPayment}
      </DialogButton>
      {others.map(({ label, Dialog }) => (
        <DialogButton key={label} size="small" dialog={(close) => <Dialog {...family} onClose={close} />}>
          {label}
        </DialogButton>
      ))}
      {isOwner && discount && !isClosed && (
        <DialogButton size="small" dialog={(close) => <DiscountDialog {...{ learnerId, discount }} onClose={close} />}>
          {t.standingDiscount}
        </DialogButton>
      )}
    </>
  );
  return (
    <ListPanel<EntryView>
      resource={`accounts/${accountId}/ledger`}
      perPage={5}
      title={t.fees}
      subtitle={
        ledger &&
        [standing, discount?.percent && t.hasDiscount(student.name, discount.percent)].filter(Boolean).join(' · ')
      }
      actions={actions}
      empty={t.noEntries}
    >
      {(entry) => <EntryLine entry={entry} />}
    </ListPanel>
  );
}

/** The whole family's. Left out in a school that has no prices. */
export function FeesPanel({ student }: { student: StudentDetails }): ReactElement | null {
  return useFeatures().hasFees ? <Ledger student={student} /> : null;
}
