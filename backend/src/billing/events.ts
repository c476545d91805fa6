import type { EntryKind } from '../contract/money.ts';

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    'ledger.entered': { entryId: string; userId: string; kind: EntryKind; amount: number; isOpening: boolean };
    /** For the whole school. */
    'billing.run': { month: string; isCorrection: boolean };
    'discount.changed': { userId: string; learnerId: string; percent: number };
    'payment.claimed': { userId: string };
    'payment.not_found': { userId: string };
    'statement.uploaded': { lines: number };
    'pay.rates_changed': { tutorId: string };
    'pay.adjusted': { tutorId: string; month: string; amount: number };
    'pay.approved': { tutorId: string; month: string; amount: number };
  }
}
