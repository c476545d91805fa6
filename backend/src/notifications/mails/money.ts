/** Invoices, receipts and reminders to pay. */
import type { DocumentView, FeesView } from '../../contract/billing.ts';
import { entryWords, lineReasons, lineTitle } from '../../contract/money-wording.ts';
import { moneyWords } from '../../contract/money.ts';
import { aside, type Block, button, fact, facts, list, type Maybe, present, text } from '../letters/letter.ts';
import { Voice } from '../letters/voice.ts';
import { toAccount } from './accounts.ts';
import { MailTools } from './mail-tools.ts';
import { defineMail, type Draft, type DueMail } from './mail.ts';
import { SAMPLE_ID } from './samples.ts';

interface EntryFacts {
  entryId: string;
}

interface Standing {
  fees: FeesView;
}

type Issued = Standing & {
  document: Pick<DocumentView, 'id' | 'kind' | 'number' | 'total' | 'lines' | 'dueOn' | 'method'>;
};

const money = (v: Voice, cents: number): string => moneyWords(cents, v.school.currency);

function feesButton(v: Voice): Block {
  return button(v.say('See Fees', '查看學費', '查看学费'), v.link('/fees'));
}

function waysToPay(v: Voice, { balance, fpsId, reference }: FeesView): [label: string, value: string][] {
  if (balance < 0) return [[v.say('In credit', '結餘', '结余'), money(v, -balance)]];
  return present<[string, string]>([
    [v.say('To pay', '應繳總額', '应缴总额'), money(v, balance)],
    balance > 0 && fpsId && [v.say('FPS', '轉數快', '转数快'), fpsId],
    balance > 0 && reference && [v.say('Reference to quote', '請註明參考編號', '请注明参考编号'), reference],
  ]);
}

/** The sentence, then what stands and how to pay it. */
function writeMoney(v: Voice, heading: string, words: string, fees: FeesView, details?: Block): Draft {
  const [ways, note] = [waysToPay(v, fees), fees.balance > 0 && fees.paymentNote];
  return {
    subject: heading,
    heading,
    short: [words, ...ways.map(([label, value]) => v.labelled(label, value)), !fees.fpsId && note],
    blocks: [
      text(words),
      details,
      facts(ways.map(([label, value]) => fact(label, value))),
      feesButton(v),
      note && aside(note),
    ],
  };
}

async function readIssued(
  { facts: { entryId }, userId }: DueMail<EntryFacts>,
  { ledger }: MailTools,
): Promise<Maybe<Issued>> {
  const document = await ledger.document(entryId);
  return !document.isReversed && { document, fees: await ledger.feesOf(userId) };
}

const SAMPLE: Issued = {
  document: {
    id: SAMPLE_ID,
    kind: 'invoice',
    number: 'INV-000001',
    total: 90_000,
    dueOn: '2027-03-15',
    method: null,
    lines: [
      {
        kind: 'tuition',
        amount: 90_000,
        learnerName: 'Sample Learner',
        className: 'Mandarin',
        month: '2027-03',
        price: { amount: 120_000, per: 'month' },
        lessons: 3,
        outOf: 4,
        from: '2027-03-11',
      },
    ],
  },
  fees: {
    balance: 90_000,
    dueOn: '2027-03-15',
    reference: 'AC3DE4',
    fpsId: '1234567',
    fpsPayload: null,
    paymentNote: '',
    claimedAt: null,
  },
};

function issuedWords(v: Voice, { document: { total, dueOn }, fees }: Issued): string {
  const amount = money(v, Math.abs(total));
  if (!dueOn)
    return v.say(
      `We have credited you ${amount}.`,
      `我們已在你的帳目扣減 ${amount}。`,
      `我们已在你的账目扣减 ${amount}。`,
    );
  // They may have been in credit, or have paid before the notice went out.
  if (fees.balance <= 0)
    return v.say(
      `Your invoice for ${amount} is settled.`,
      `你的繳費單金額為 ${amount}，已經繳清。`,
      `你的缴费单金额为 ${amount}，已经缴清。`,
    );
  const day = v.date(dueOn);
  return v.say(
    `Your invoice for ${amount} is due by ${day}.`,
    `你的繳費單金額為 ${amount}，請於${day}或之前繳付。`,
    `你的缴费单金额为 ${amount}，请在${day}或之前缴纳。`,
  );
}

/** Not for an opening balance, of which the family has heard before. */
export const invoiceIssued = defineMail<Issued, EntryFacts>({
  kind: 'invoice',
  audience: 'account',
  topic: 'change',
  on: {
    'ledger.entered': ({ payload: { kind, isOpening, userId, entryId } }) =>
      (kind === 'invoice' || kind === 'credit_note') && !isOpening && { userId, facts: { entryId } },
  },
  load: readIssued,
  write({ document, fees }, v) {
    const items = document.lines.map((line) =>
      present([
        `${lineTitle(line, v.locale)} · ${money(v, line.amount)}`,
        lineReasons(line, v.school.currency, v.locale),
      ]),
    );
    return writeMoney(
      v,
      entryWords(document, v.locale),
      issuedWords(v, { document, fees }),
      fees,
      list(v.say('What it is for', '明細', '明细'), items),
    );
  },
  sample: SAMPLE,
});

export const receipt = defineMail<Issued, EntryFacts>({
  kind: 'receipt',
  audience: 'account',
  topic: 'receipt',
  on: {
    'ledger.entered': ({ payload: { kind, userId, entryId } }) => kind === 'payment' && { userId, facts: { entryId } },
  },
  load: readIssued,
  write({ document, fees }, v) {
    const amount = money(v, document.total);
    const words = v.say(
      `Thank you. We have received ${amount}.`,
      `已收到 ${amount}，多謝。`,
      `已收到 ${amount}，谢谢。`,
    );
    return writeMoney(v, entryWords(document, v.locale), words, fees);
  },
  sample: {
    document: { ...SAMPLE.document, kind: 'payment', number: 'R-000001' },
    fees: { ...SAMPLE.fees, balance: 0 },
  },
});

/** The follow-up sweep owes it. */
export const overdue = defineMail<Standing, { dueOn?: string }>({
  kind: 'overdue',
  audience: 'account',
  topic: 'request',
  async load({ userId, facts: { dueOn = '' } }, { ledger }) {
    const fees = await ledger.feesOf(userId);
    return fees.dueOn !== null && fees.dueOn <= dueOn && !fees.claimedAt && { fees };
  },
  write({ fees }, v) {
    const day = fees.dueOn && v.date(fees.dueOn);
    const words = v.say(
      `A gentle reminder that fees were due on ${day}. If you have paid already, thank you: please let us know.`,
      `溫馨提示：學費已於${day}到期。如你已經繳付，請通知我們，多謝。`,
      `温馨提示：学费已于${day}到期。如果你已经缴纳，请告诉我们，谢谢。`,
    );
    return writeMoney(v, v.say('A reminder about fees', '繳費提示', '缴费提醒'), words, fees);
  },
  sample: SAMPLE,
});

export const paymentNotFound = defineMail<Standing>({
  kind: 'payment_not_found',
  audience: 'account',
  topic: 'change',
  on: { 'payment.not_found': toAccount },
  async load({ userId }, { ledger }) {
    const fees = await ledger.feesOf(userId);
    return fees.balance > 0 && !fees.claimedAt && { fees };
  },
  write({ fees }, v) {
    const words = v.say(
      'You told us that you had paid, but we cannot find the payment. Please check with your bank, or get in touch.',
      '你曾通知我們已繳費，但我們未能找到該筆款項。請向銀行查詢，或與我們聯絡。',
      '你曾告诉我们已缴费，但我们没有找到这笔款项。请向银行查询，或与我们联系。',
    );
    return writeMoney(v, v.say('We cannot find your payment', '未能找到你的付款', '没有找到你的付款'), words, fees);
  },
  sample: SAMPLE,
});
