import type { CashUp } from '@contract/billing.ts';
import { Button, Card, Stack, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { Printer, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { api, call } from '../api/client.ts';
import { common } from '../i18n/common.ts';
import { isDate } from '../lessons/dates.ts';
import { useSchoolTime } from '../ui/format.ts';
import { useMoney } from '../ui/money.tsx';
import { Detail, Line, Lines, PageHeader, Panel } from '../ui/page.tsx';
import { EmptyState, Loaded } from '../ui/states.tsx';
import { EntryName, methodName, Sum } from './parts.tsx';
import { t } from './texts.ts';

function Takings({ cashUp: { cashierName, totals, entries } }: { cashUp: CashUp }): ReactElement {
  const [{ time }, money] = [useSchoolTime(), useMoney()];
  const subtitle = totals.map(({ method, amount }) => `${methodName(method)} ${money(amount)}`).join(' · ');
  return (
    <Panel flush title={cashierName ?? t.closedAccount} subtitle={<strong>{subtitle}</strong>}>
      <Lines>
        {entries.map((entry) => (
          <Line key={entry.id}>
            <Sum cents={-entry.amount}>
              <EntryName entry={entry} /> {entry.accountName}
              <Detail parts={[time(entry.createdAt), entry.method && methodName(entry.method), entry.note]} />
            </Sum>
          </Line>
        ))}
      </Lines>
    </Panel>
  );
}

export default function CashUpPage(): ReactElement {
  const { isoDate, fullDate } = useSchoolTime();
  const [search, setSearch] = useSearchParams();
  const given = search.get('date');
  const date = isDate(given) ? given : isoDate();
  const cashUps = useQuery({
    queryKey: ['cash-up', date],
    queryFn: async () => (await call(api.GET('/api/admin/cash-up', { params: { query: { date } } }))).items,
  });
  const actions = (
    <>
      <TextField
        type="date"
        label={common.date}
        defaultValue={date}
        onChange={({ target }) => isDate(target.value) && setSearch({ date: target.value }, { replace: true })}
        sx={{ width: 180 }}
      />
      <Button variant="outlined" startIcon={<Printer size={16} />} onClick={() => window.print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <>
      <PageHeader title={t.cashUp} subtitle={fullDate(date)} actions={actions} />
      <Loaded query={cashUps} failure={t.loadFailed}>
        {(items) => (
          <Stack spacing={2.5}>
            {items.map((cashUp) => (
              <Takings key={cashUp.id} cashUp={cashUp} />
            ))}
            {items.length === 0 && (
              <Card>
                <EmptyState icon={Wallet} title={t.nothingTaken}>
                  {t.cashUpHint}
                </EmptyState>
              </Card>
            )}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
