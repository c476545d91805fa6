import type { BillLine, EntryView, RunView } from '@contract/billing.ts';
import { entryWords, lineReasons, lineTitle, methodWords } from '@contract/money-wording.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '@contract/money.ts';
import { Link as Anchor, Box, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useSchool } from '../api/queries.ts';
import { currentLocale } from '../i18n/texts.ts';
import { useBound } from '../ui/inputs.tsx';
import { useMoney } from '../ui/money.tsx';
import { Detail, Line, Lines } from '../ui/page.tsx';
import { Pager } from '../ui/Pager.tsx';
import { StatusBadge } from '../ui/StatusBadge.tsx';
import { t } from './texts.ts';

export function methodName(method: PaymentMethod): string {
  return methodWords(method, currentLocale());
}

/** One click chooses. */
export function MethodInput(): ReactElement {
  const { value, onChange } = useBound<PaymentMethod>('method');
  return (
    <ToggleButtonGroup
      exclusive
      size="small"
      color="primary"
      aria-label={t.method}
      value={value}
      onChange={(_event, method: PaymentMethod | null) => method && onChange(method)}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(3, 1fr)',
        gap: 1,
        '&& > *': { m: 0, border: 1, borderRadius: 1 },
      }}
    >
      {PAYMENT_METHODS.map((method) => (
        <ToggleButton key={method} value={method}>
          {methodName(method)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

/** Words, with their amount at the right. */
export function Sum({
  cents,
  isTotal,
  children,
}: {
  cents: number;
  isTotal?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2, fontWeight: isTotal ? 600 : undefined }}>
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>{children}</Box>
      <Box sx={{ whiteSpace: 'nowrap', fontVariantNumeric: 'tabular-nums' }}>{useMoney()(cents)}</Box>
    </Box>
  );
}

function BillLines({ lines }: { lines: BillLine[] }): ReactElement[] {
  const { currency } = useSchool();
  return lines.map((line, index) => (
    <Sum key={index} cents={line.amount}>
      {lineTitle(line, currentLocale())}
      <Detail parts={[lineReasons(line, currency, currentLocale())]} />
    </Sum>
  ));
}

export function Bill({
  invoice: { accountName, total, lines },
}: {
  invoice: RunView['invoices'][number];
}): ReactElement {
  return (
    <Box sx={{ display: 'grid', gap: 0.5, typography: 'body2' }}>
      <Sum cents={total} isTotal>
        {accountName}{' '}
        {total < 0 && <StatusBadge tone="info">{entryWords({ kind: 'credit_note' }, currentLocale())}</StatusBadge>}
      </Sum>
      <BillLines lines={lines} />
    </Box>
  );
}

/** Documents are pages of the student site, so that staff print what the family sees. */
export function EntryName({ entry }: { entry: EntryView }): ReactElement {
  const name = entryWords(entry, currentLocale());
  return entry.number ? (
    <Anchor href={`/documents/${entry.id}`} target="_blank" sx={{ fontWeight: 600 }}>
      {name}
    </Anchor>
  ) : (
    <strong>{name}</strong>
  );
}

export function FamilyName({ learnerId, name }: { learnerId: string | null; name: string }): ReactElement {
  return learnerId ? (
    <Anchor component={Link} to={`/students/${learnerId}`} sx={{ py: 0.25, fontWeight: 600 }}>
      {name}
    </Anchor>
  ) : (
    <strong>{name}</strong>
  );
}

const PER_PAGE = 25;

/** A long answer that is here whole, a page at a time. */
export function PagedLines<Item>({
  items,
  children,
}: {
  items: Item[];
  children: (item: Item) => ReactNode;
}): ReactElement {
  const [wanted, setPage] = useState(1);
  const page = Math.min(wanted, Math.max(1, Math.ceil(items.length / PER_PAGE)));
  return (
    <>
      <Lines>
        {items.slice((page - 1) * PER_PAGE, page * PER_PAGE).map((item, index) => (
          <Line key={index}>{children(item)}</Line>
        ))}
      </Lines>
      <Pager page={page} perPage={PER_PAGE} total={items.length} setPage={setPage} />
    </>
  );
}
