import type { RunBody, RunView } from '@contract/billing.ts';
import { Stack } from '@mui/material';
import { useReducer, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { ActionForm, FormError, SubmitButton } from '../ui/ActionForm.tsx';
import { Warnings } from '../ui/Effects.tsx';
import { CheckboxInput } from '../ui/inputs.tsx';
import { useMoney } from '../ui/money.tsx';
import { monthName, useChosenMonth } from '../ui/months.tsx';
import { PageHeader, Panel } from '../ui/page.tsx';
import { type DryRun, Preview, useRehearsal } from '../ui/Preview.tsx';
import { Quiet } from '../ui/states.tsx';
import { OpeningBalances } from './OpeningBalances.tsx';
import { Bill, PagedLines } from './parts.tsx';
import { t } from './texts.ts';

function run(body: RunBody, query?: DryRun): Promise<RunView> {
  return call(api.POST('/api/admin/billing-runs', { params: { query }, body }));
}

function RunPreview({ month }: { month: string }): ReactElement {
  const money = useMoney();
  const { reprice } = useWatch<RunBody>();
  const rehearsal = useRehearsal({ month, reprice }, run);
  return (
    <Stack spacing={2}>
      {rehearsal.answer?.wasBilled && <CheckboxInput source="reprice" label={t.reprice} hint={t.repriceHint} />}
      <FormError />
      <Preview of={rehearsal}>
        {({ invoices, total, warnings }) => (
          <>
            <Warnings warnings={warnings} />
            <Panel
              flush
              title={t.previewOf(monthName(month))}
              subtitle={invoices.length > 0 && `${common.families(invoices.length)} · ${money(total)}`}
              actions={
                invoices.length > 0 && <SubmitButton disabled={rehearsal.isWaiting}>{t.issueAndTell}</SubmitButton>
              }
            >
              {invoices.length === 0 && <Quiet>{t.nothingToBill}</Quiet>}
              <PagedLines items={invoices}>{(invoice) => <Bill invoice={invoice} />}</PagedLines>
            </Panel>
          </>
        )}
      </Preview>
    </Stack>
  );
}

export default function BillingPage(): ReactElement {
  const [month, picker] = useChosenMonth(12);
  // Whatever is stored outdates the preview, which a new key asks for again.
  const [stored, noteStored] = useReducer((count: number) => count + 1, 0);
  return (
    <>
      <PageHeader title={t.billing} subtitle={t.billingLead} actions={picker} />
      <Stack spacing={2.5} useFlexGap>
        <ActionForm<RunBody, RunView>
          key={`${month} ${stored}`}
          defaultValues={{ month, reprice: false }}
          submit={(body) => run(body)}
          success={({ invoices }) => t.issued(invoices.length)}
          onSuccess={noteStored}
        >
          <RunPreview month={month} />
        </ActionForm>
        <OpeningBalances />
      </Stack>
    </>
  );
}
