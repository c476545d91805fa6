/** How the books read, on the site, in the console and in notices. */
import type { BillLine } from './billing.ts';
import type { Locale } from './choices.ts';
import { moneyWords, priceWords, type EntryKind, type PaymentMethod } from './money.ts';
import type { PayLine } from './tutor-pay.ts';
import { courseWords, dateWords, inLanguage, monthWords } from './wording.ts';

type Phrase = [english: string, traditional: string, simplified: string];

const KINDS: Record<EntryKind, Phrase> = {
  invoice: ['Invoice', '繳費單', '缴费单'],
  credit_note: ['Credit note', '貸項通知', '贷项通知'],
  payment: ['Receipt', '收據', '收据'],
  refund: ['Refund', '退款', '退款'],
  write_off: ['Write-off', '撇帳', '核销'],
  reversal: ['Reversal', '沖銷', '冲销'],
};

const METHODS: Record<PaymentMethod, Phrase> = {
  fps: ['FPS', '轉數快', '转数快'],
  cash: ['Cash', '現金', '现金'],
  cheque: ['Cheque', '支票', '支票'],
  transfer: ['Bank transfer', '銀行轉帳', '银行转账'],
  card: ['Card', '信用卡', '信用卡'],
  other: ['Other', '其他', '其他'],
};

/** "Invoice INV-000012" */
export function entryWords({ kind, number }: { kind: EntryKind; number?: string | null }, locale: Locale): string {
  return [inLanguage(locale, ...KINDS[kind]), number].filter(Boolean).join(' ');
}

export function methodWords(method: PaymentMethod, locale: Locale): string {
  return inLanguage(locale, ...METHODS[method]);
}

/** Who and what a line is for. */
export function lineTitle({ kind, learnerName, className, month, reason }: BillLine, locale: Locale): string {
  if (kind === 'opening') return inLanguage(locale, 'Balance brought forward', '承前結餘', '期初余额');
  return [learnerName, className && courseWords(className, locale), month && monthWords(month, locale), reason]
    .filter(Boolean)
    .join(' · ');
}

function lessonPhrases(
  { price, lessons = 0, outOf, from, until, credited }: BillLine,
  locale: Locale,
): (Phrase | false)[] {
  const day = (date: string): string => dateWords(date, locale).replace(/ \d{4}$|^\d{4}年/, '');
  const isShare = price?.per !== 'lesson' && outOf !== undefined && outOf !== lessons;
  return [
    isShare
      ? [`${lessons} of ${outOf} lessons`, `${outOf} 堂中的 ${lessons} 堂`, `${outOf} 节中的 ${lessons} 节`]
      : [`${lessons} ${lessons === 1 ? 'lesson' : 'lessons'}`, `${lessons} 堂`, `${lessons} 节`],
    from ? [`from ${day(from)}`, `${day(from)}起`, `${day(from)}起`] : false,
    until ? [`until ${day(until)}`, `至${day(until)}`, `至${day(until)}`] : false,
    credited
      ? [`${credited} cancelled and not charged`, `另 ${credited} 堂取消不收費`, `另 ${credited} 节取消不收费`]
      : false,
  ];
}

/** How its amount comes about: "3 of 4 lessons, from 15 March, HK$1,200 a month". */
export function lineReasons(line: BillLine, currency: string, locale: Locale): string {
  const { kind, price, instalment, instalments, siblingPercent, ownPercent, billedBefore } = line;
  const [before, rate] = [moneyWords(billedBefore ?? 0, currency), price && priceWords(price, currency, locale)];
  const phrases: (Phrase | false)[] = [
    kind === 'trial' && ['Trial lesson', '試堂', '试听课'],
    ...(kind === 'tuition' ? lessonPhrases(line, locale) : []),
    rate && kind === 'tuition' ? [rate, rate, rate] : false,
    instalment
      ? [
          `instalment ${instalment} of ${instalments}`,
          `第 ${instalment} 期（共 ${instalments} 期）`,
          `第 ${instalment} 期（共 ${instalments} 期）`,
        ]
      : false,
    siblingPercent
      ? [`${siblingPercent}% sibling discount`, `兄弟姊妹優惠 ${siblingPercent}%`, `兄弟姐妹优惠 ${siblingPercent}%`]
      : false,
    ownPercent ? [`${ownPercent}% discount`, `折扣 ${ownPercent}%`, `折扣 ${ownPercent}%`] : false,
    billedBefore ? [`less ${before} billed before`, `扣除早前已計的 ${before}`, `扣除此前已计的 ${before}`] : false,
  ];
  return phrases.flatMap((phrase) => (phrase ? inLanguage(locale, ...phrase) : [])).join(locale === 'en' ? ', ' : '，');
}

/** "90 minutes at HK$350 an hour" */
export function payReasons({ kind, minutes, hourly }: PayLine, currency: string, locale: Locale): string {
  if (kind === 'adjustment') return '';
  if (kind === 'correction') return inLanguage(locale, 'Corrects an earlier month', '更正早前的月份', '更正此前的月份');
  if (hourly === null) return inLanguage(locale, 'No rate is set', '未設時薪', '未设时薪');
  const rate = moneyWords(hourly, currency);
  return inLanguage(
    locale,
    `${minutes} minutes at ${rate} an hour`,
    `${minutes} 分鐘，時薪 ${rate}`,
    `${minutes} 分钟，时薪 ${rate}`,
  );
}
