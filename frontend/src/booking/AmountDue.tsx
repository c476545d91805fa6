import type { FeesView } from '@contract/billing.ts';
import type { ReactNode } from 'react';
import { useText } from '../locales/LocaleProvider.tsx';
import { useToday } from '../time/useTimes.ts';
import { Notice } from '../ui/Notice.tsx';
import { useFeeText } from './fee-texts.ts';
import { useMoney } from './fees.ts';
import { dateLabel } from './labels.ts';

/** Nothing, unless something is owed. */
export function AmountDue({ fees, children }: { fees: FeesView; children?: ReactNode }): ReactNode {
  const [t, words, money, today] = [useText(), useFeeText(), useMoney(), useToday()];
  const { balance, dueOn, claimedAt } = fees;
  if (balance <= 0) return null;
  return (
    <section className={`card stack ${claimedAt ? '' : 'card-attention'}`} aria-label={words.toPay}>
      <div className="spread">
        <div>
          <h2>
            {words.toPay} <span className="unbroken">{money(balance)}</span>
          </h2>
          {dueOn && <p className="muted">{words[dueOn < today ? 'wasDue' : 'dueBy'](dateLabel(t, dueOn))}</p>}
        </div>
        {children}
      </div>
      <Notice tone="success">{claimedAt && words.claimed}</Notice>
    </section>
  );
}
