import type { EntryView, PaymentBody } from '@contract/billing.ts';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { Printer } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { DateInput, TextInput } from 'react-admin';
import { can } from '../api/auth-provider.ts';
import { api, call } from '../api/client.ts';
import { newId } from '../api/new-id.ts';
import { common } from '../i18n/common.ts';
import { ActionForm } from '../ui/ActionForm.tsx';
import { FormDialog } from '../ui/DialogForm.tsx';
import { AmountInput, useMoney } from '../ui/money.tsx';
import { MethodInput } from './parts.tsx';
import { t } from './texts.ts';

interface PaymentDialogProps {
  accountId: string;
  accountName: string;
  balance: number;
  onClose: () => void;
}

function Recorded({ receipt, onClose }: { receipt: EntryView; onClose: () => void }): ReactElement {
  return (
    <Dialog open fullWidth maxWidth="xs" onClose={onClose}>
      <DialogTitle>{t.recorded}</DialogTitle>
      <DialogContent>
        {t.receivedFrom(useMoney()(-receipt.amount), receipt.accountName, receipt.number ?? '')}
      </DialogContent>
      <DialogActions>
        <Button color="secondary" onClick={onClose}>
          {common.close}
        </Button>
        <Button
          variant="contained"
          startIcon={<Printer size={16} />}
          href={`/documents/${receipt.id}?print`}
          target="_blank"
        >
          {t.printReceipt}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** Stays open afterwards, with the receipt to print. */
export function PaymentDialog({ accountId, accountName, balance, onClose }: PaymentDialogProps): ReactElement {
  const [receipt, setReceipt] = useState<EntryView>();
  const [start] = useState<Partial<PaymentBody>>(() => ({
    accountId,
    key: newId(),
    method: 'fps',
    amount: balance > 0 ? balance : undefined,
  }));
  if (receipt) return <Recorded receipt={receipt} onClose={onClose} />;
  return (
    <ActionForm<PaymentBody, EntryView>
      defaultValues={start as PaymentBody}
      submit={(body) => call(api.POST('/api/admin/payments', { body: { ...body, date: body.date || undefined } }))}
      onSuccess={setReceipt}
    >
      <FormDialog title={t.paymentFrom(accountName)} confirmLabel={t.record} onClose={onClose}>
        <AmountInput source="amount" label={t.amount} required />
        <MethodInput />
        {can('edit', 'money') && <DateInput source="date" label={t.paidOn} helperText={t.todayIfEmpty} />}
        <TextInput source="note" label={t.note} helperText={t.noteHint} />
      </FormDialog>
    </ActionForm>
  );
}
