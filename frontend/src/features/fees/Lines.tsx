import type { BillLine } from '@contract/billing.ts';
import { lineReasons, lineTitle } from '@contract/money-wording.ts';
import type { ReactNode } from 'react';
import { useSchool } from '../../api/session.ts';
import { useMoney } from '../../booking/fees.ts';
import { useLocale } from '../../locales/LocaleProvider.tsx';
import styles from './Fees.module.css';

/** Each says how its amount comes about. */
export function Lines({ lines }: { lines: BillLine[] }): ReactNode {
  const [{ locale }, { currency }, money] = [useLocale(), useSchool(), useMoney()];
  return lines.map((line, index) => (
    <li key={index} className={styles.sum}>
      <div>
        <p>{lineTitle(line, locale)}</p>
        <p className="small muted">{lineReasons(line, currency, locale)}</p>
      </div>
      <span>{money(line.amount)}</span>
    </li>
  ));
}
