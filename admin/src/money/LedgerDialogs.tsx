/** What is done to one family's books, apart from taking a payment. */
import type { Discount, EntryView, FamilyRunBody, RefundBody, RunView, WriteOffBody } from '@contract/billing.ts';
import { entryWords } from '@contract/money-wording.ts';
import { Alert } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { NumberInput, TextInput } from 'react-admin';
import { can } from '../api/auth-provider.ts';
import { api, byId, call } from '../api/client.ts';
import { newId } from '../api/new-id.ts';
import { common } from '../i18n/common.ts';
import { currentLocale } from '../i18n/texts.ts';
import { DialogForm } from '../ui/DialogForm.tsx';
import { Warnings } from '../ui/Effects.tsx';
import { optionsFrom } from '../ui/format.ts';
import { SelectInput } from '../ui/inputs.tsx';
import { AmountInput } from '../ui/money.tsx';
import { useMonthOptions, useThisMonth } from '../ui/months.tsx';
import { PreviewDialog } from '../ui/Preview.tsx';
import { Bill, MethodInput } from './parts.tsx';
import { ADJUSTMENT_NAMES, t } from './texts.ts';

interface FamilyProps {
  accountId: string;
  balance: number;
  onClose: () => void;
}

/** One key serves for as long as the dialog is open, so that sending it again enters nothing twice. */
function useStart<Body>(accountId: string, values: Partial<Body>): Body {
  return useState(() => ({ accountId, key: newId(), reason: '', ...values }) as Body)[0];
}

export function BillDialog({ accountId, onClose }: FamilyProps): ReactElement {
  const isOwner = can('edit', 'money');
  const months = useMonthOptions(isOwner ? 12 : 1);
  return (
    <PreviewDialog<FamilyRunBody, RunView>
      title={t.billFamily}
      confirmLabel={t.issue}
      wide
      defaultValues={{ month: useThisMonth() }}
      send={(body, query) =>
        call(api.POST('/api/admin/accounts/{id}/billing-runs', { ...byId(accountId, query), body }))
      }
      canConfirm={({ invoices }) => invoices.length > 0}
      preview={({ invoices, warnings }) => (
        <>
          {invoices.map((invoice) => (
            <Bill key={invoice.id} invoice={invoice} />
          ))}
          {invoices.length === 0 && <Alert severity="info">{t.nothingToBill}</Alert>}
          <Warnings warnings={warnings} />
        </>
      )}
      success={({ invoices }) => t.issued(invoices.length)}
      onClose={onClose}
    >
      <SelectInput source="month" label={t.upToEndOf} options={isOwner ? months : months.slice(0, 2)} />
    </PreviewDialog>
  );
}

export function AdjustDialog({ accountId, onClose }: FamilyProps): ReactElement {
  type Values = WriteOffBody & { kind: keyof typeof ADJUSTMENT_NAMES };
  return (
    <DialogForm<Values, EntryView>
      title={t.adjust}
      confirmLabel={t.issue}
      defaultValues={useStart<Values>(accountId, { kind: 'charge' })}
      submit={({ kind, amount, ...body }) =>
        call(api.POST('/api/admin/adjustments', { body: { ...body, amount: kind === 'charge' ? amount : -amount } }))
      }
      onClose={onClose}
    >
      <SelectInput source="kind" label={t.kind} options={optionsFrom(ADJUSTMENT_NAMES)} />
      <AmountInput source="amount" label={t.amount} required />
      <TextInput source="reason" label={t.reason} helperText={t.familySeesIt} isRequired />
    </DialogForm>
  );
}

export function RefundDialog({ accountId, balance, onClose }: FamilyProps): ReactElement {
  return (
    <DialogForm<RefundBody, EntryView>
      title={t.refund}
      confirmLabel={t.refund}
      defaultValues={useStart<RefundBody>(accountId, { amount: -balance, method: 'fps' })}
      submit={(body) => call(api.POST('/api/admin/refunds', { body }))}
      onClose={onClose}
    >
      <AmountInput source="amount" label={t.amount} helperText={t.refundHint} required />
      <MethodInput />
      <TextInput source="reason" label={t.reason} isRequired />
    </DialogForm>
  );
}

export function WriteOffDialog({ accountId, balance, onClose }: FamilyProps): ReactElement {
  return (
    <DialogForm<WriteOffBody, EntryView>
      title={t.writeOff}
      confirmLabel={t.writeOff}
      danger
      defaultValues={useStart<WriteOffBody>(accountId, { amount: balance })}
      submit={(body) => call(api.POST('/api/admin/write-offs', { body }))}
      onClose={onClose}
    >
      <AmountInput source="amount" label={t.amount} required />
      <TextInput source="reason" label={t.reason} isRequired />
    </DialogForm>
  );
}

export function ReverseDialog({ entry, onClose }: { entry: EntryView; onClose: () => void }): ReactElement {
  return (
    <DialogForm
      title={t.reverseQuestion(entryWords(entry, currentLocale()))}
      confirmLabel={t.reverse}
      danger
      defaultValues={{ reason: '' }}
      submit={(body) => call(api.POST('/api/admin/ledger/{id}/reverse', { ...byId(entry.id), body }))}
      onClose={onClose}
    >
      <div>{t.reverseEffect}</div>
      <TextInput source="reason" label={t.reason} isRequired />
    </DialogForm>
  );
}

interface DiscountProps {
  learnerId: string;
  discount: Discount;
  onClose: () => void;
}

export function DiscountDialog({ learnerId, discount, onClose }: DiscountProps): ReactElement {
  return (
    <DialogForm<Discount>
      title={t.standingDiscount}
      confirmLabel={common.save}
      record={discount}
      submit={({ percent, reason }) =>
        call(
          api.PUT('/api/admin/students/{id}/discount', { ...byId(learnerId), body: { percent: percent ?? 0, reason } }),
        )
      }
      onClose={onClose}
    >
      <NumberInput source="percent" label={t.percent} helperText={t.discountHint} min={0} max={100} />
      <TextInput source="reason" label={t.reason} />
    </DialogForm>
  );
}
