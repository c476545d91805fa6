import type { EntryView, FeesView } from '@contract/billing.ts';
import { LIMITS } from '@contract/limits.ts';
import { entryWords } from '@contract/money-wording.ts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api, call } from '../../api/client.ts';
import { AmountDue } from '../../booking/AmountDue.tsx';
import { useFeeText } from '../../booking/fee-texts.ts';
import { feesQuery, useMoney } from '../../booking/fees.ts';
import { dateLabel } from '../../booking/labels.ts';
import { useLocale } from '../../locales/LocaleProvider.tsx';
import { Button } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge } from '../../ui/Notice.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { EmptyState } from '../../ui/States.tsx';
import styles from './Fees.module.css';
import { ClaimButton, HowToPay } from './HowToPay.tsx';
import { Lines } from './Lines.tsx';

const AT_FIRST = 12;

function Unpaid(): ReactNode {
  const [words, { locale }, money] = [useFeeText(), useLocale(), useMoney()];
  const invoices = useQuery({
    queryKey: ['me', 'invoices'],
    queryFn: async () => (await call(api.GET('/api/me/invoices'))).items.filter(({ due }) => due > 0).reverse(),
  });
  return (
    <Loaded query={invoices}>
      {(unpaid) =>
        unpaid.length > 0 && (
          <Section title={words.whatFor}>
            {unpaid.map((invoice) => (
              <div key={invoice.id}>
                <div className="spread">
                  <Link to={`/documents/${invoice.id}`}>{entryWords(invoice, locale)}</Link>
                  <Badge tone="warning">{words.stillDue(money(invoice.due))}</Badge>
                </div>
                <ul className="divided">
                  <Lines lines={invoice.lines} />
                </ul>
              </div>
            ))}
          </Section>
        )
      }
    </Loaded>
  );
}

function Entry({ entry }: { entry: EntryView }): ReactNode {
  const [{ locale, text: t }, words, money] = [useLocale(), useFeeText(), useMoney()];
  const name = entryWords(entry, locale);
  const state = entry.isReversed ? words.reversed : entry.kind === 'invoice' && entry.due === 0 && words.settled;
  return (
    <li className={styles.sum}>
      <div>
        {entry.number ? <Link to={`/documents/${entry.id}`}>{name}</Link> : name}
        <p className="small muted">{[dateLabel(t, entry.date), state].filter(Boolean).join(' · ')}</p>
      </div>
      <span>{money(entry.amount)}</span>
    </li>
  );
}

function Records(): ReactNode {
  const words = useFeeText();
  const [limit, setLimit] = useState(AT_FIRST);
  const ledger = useQuery({
    queryKey: ['me', 'ledger', limit],
    queryFn: () => call(api.GET('/api/me/ledger', { params: { query: { limit } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={ledger}>
      {({ items, total }) =>
        total > 0 && (
          <Section title={words.records}>
            <ul className="divided">
              {items.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
            {total > limit && limit === AT_FIRST && (
              <Button variant="secondary" onClick={() => setLimit(LIMITS.pageSize)}>
                {words.older}
              </Button>
            )}
          </Section>
        )
      }
    </Loaded>
  );
}

function Standing({ fees }: { fees: FeesView }): ReactNode {
  const [words, money] = [useFeeText(), useMoney()];
  if (fees.balance <= 0) {
    const text =
      fees.balance < 0 ? words.inCredit(money(-fees.balance)) : fees.reference ? words.thanks : words.noneYet;
    return <EmptyState glyph="清" title={words.nothingDue} text={text} />;
  }
  return (
    <>
      <AmountDue fees={fees}>
        <ClaimButton isClaimed={fees.claimedAt !== null} />
      </AmountDue>
      <Unpaid />
      <HowToPay fees={fees} />
    </>
  );
}

export function FeesPage(): ReactNode {
  return (
    <Page title={useFeeText().title}>
      <Loaded query={useQuery({ ...feesQuery, staleTime: 0 })}>{(fees) => <Standing fees={fees} />}</Loaded>
      <Records />
    </Page>
  );
}
