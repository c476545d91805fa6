import type { DocumentView } from '@contract/billing.ts';
import { entryWords, lineTitle, methodWords } from '@contract/money-wording.ts';
import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useParams, useSearchParams } from 'react-router';
import { api, call } from '../../api/client.ts';
import { useAccount } from '../../api/session.ts';
import { useFeeText } from '../../booking/fee-texts.ts';
import { useMoney } from '../../booking/fees.ts';
import { dateLabel } from '../../booking/labels.ts';
import { Logo, Whereabouts } from '../../booking/SchoolDetails.tsx';
import { useLocale } from '../../locales/LocaleProvider.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Badge, Notice } from '../../ui/Notice.tsx';
import { Facts, useDocumentTitle } from '../../ui/Page.tsx';
import styles from './Fees.module.css';
import { FpsCode } from './FpsCode.tsx';
import { Lines } from './Lines.tsx';

type Props = { document: DocumentView };

function Bill({ document: { lines, total, due, reference, fpsPayload, paymentNote, kind } }: Props): ReactNode {
  const [words, money] = [useFeeText(), useMoney()];
  return (
    <>
      <ul className="divided">
        <Lines lines={lines} />
        <li className={styles.sum}>
          <strong>{words.total}</strong>
          <strong>{money(total)}</strong>
        </li>
      </ul>
      {kind === 'invoice' && due < total && (
        <div>
          <Badge tone={due ? 'warning' : 'success'}>{due ? words.stillDue(money(due)) : words.settled}</Badge>
        </div>
      )}
      {due > 0 && (
        <div className="columns">
          {fpsPayload && <FpsCode payload={fpsPayload} cents={due} />}
          <div className="stack-tight">
            <p>
              {words.reference} <strong>{reference}</strong>
            </p>
            <p className="small muted">{words.quote}</p>
            <p className="prose">{paymentNote}</p>
          </div>
        </div>
      )}
    </>
  );
}

function Receipt({ document: { lines, total } }: Props): ReactNode {
  const [{ locale, text: t }, words, money] = [useLocale(), useFeeText(), useMoney()];
  return (
    <>
      <div>
        <h2 className={styles.caption}>{lines.some(({ amount }) => amount) ? words.towards : words.inAdvance}</h2>
        <ul className="divided">
          {lines.map((line, index) => (
            <li key={index}>
              <p>{lineTitle(line, locale)}</p>
              {line.className && <p className="small muted">{words.venue(line.venue ?? t.classes.online)}</p>}
            </li>
          ))}
          <li className={styles.sum}>
            <strong>{words.received}</strong>
            <strong>{money(total)}</strong>
          </li>
        </ul>
      </div>
      <div className={`small muted ${styles.signatures}`}>
        <p>{words.chop}</p>
        <p>{words.signature}</p>
      </div>
    </>
  );
}

function Sheet({ document }: Props): ReactNode {
  const [{ locale, text: t }, words] = [useLocale(), useFeeText()];
  const { kind, schoolName, accountName, date, dueOn, method, cashierName, isReversed } = document;
  const [title, isReceipt] = [entryWords(document, locale), kind === 'payment'];
  const printsAtOnce = useSearchParams()[0].has('print');
  useDocumentTitle(title);
  useEffect(() => void (printsAtOnce && window.print()), [printsAtOnce]);
  return (
    <>
      <article className={`card stack-loose ${styles.sheet}`}>
        <div className="stack-tight">
          <p className="row eyebrow">
            <Logo size={56} />
            {schoolName}
          </p>
          <div className="small muted">
            <Whereabouts />
          </div>
          <h1>{title}</h1>
        </div>
        <Notice tone="error">{isReversed && words.isVoid}</Notice>
        <Facts
          items={[
            [isReceipt ? words.receivedFrom : words.billedTo, accountName],
            [words.date, dateLabel(t, date)],
            [words.due, dueOn && dateLabel(t, dueOn)],
            [words.method, method && methodWords(method, locale)],
            [words.takenBy, cashierName],
          ]}
        />
        {isReceipt ? <Receipt document={document} /> : <Bill document={document} />}
      </article>
      <div className="row screen-only">
        <Button onClick={() => window.print()}>
          <Printer />
          {words.print}
        </Button>
        {useAccount().id === document.accountId && (
          <ButtonLink variant="secondary" to="/fees">
            {words.title}
          </ButtonLink>
        )}
      </div>
    </>
  );
}

/** An invoice, a credit note or a receipt, for its family or for the desk. */
export function DocumentPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['me', 'documents', id],
    queryFn: () => call(api.GET('/api/documents/{id}', { params: { path: { id } } })),
  });
  return (
    <div className="container page page-medium stack">
      <Loaded query={query}>{(document) => <Sheet document={document} />}</Loaded>
    </div>
  );
}
