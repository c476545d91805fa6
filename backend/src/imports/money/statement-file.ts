/** Reads the deposits in a bank's statement. */
import { dropRightWhile } from 'es-toolkit/array';
import { createHash } from 'node:crypto';
import type { Deposit } from '../../billing/bank/unseen.ts';
import type { StatementColumns } from '../../contract/bank.ts';
import { addDays } from '../../contract/dates.ts';
import { LIMITS } from '../../contract/limits.ts';
import { MOST_CENTS } from '../../contract/money.ts';
import { type SheetRow, shortened, SURE } from '../../platform/spreadsheets/sheet.ts';
import { readAmount } from '../cells/money.ts';
import { entriesOf, folded, keyOf, quoted, RowError, vocabulary } from '../cells/text.ts';
import { readDate } from '../cells/values.ts';

type Part = Exclude<keyof StatementColumns, 'dateOrder'> | 'deposit' | 'currency';
type DateOrder = StatementColumns['dateOrder'];

const partOf = vocabulary(
  entriesOf<Part>({
    date: 'Date|Transaction date|Posting date|Post date|Value date|Date/Time|日期|交易日期|入賬日期|入账日期|過賬日期|記賬日期|记账日期',
    amount: 'Amount|Transaction amount|Billing amount|金額|金额|交易金額|交易金额',
    deposit: 'Deposit|Deposits|Credit|Credits|Credit amount|Money in|Paid in|存入|存入金額|存入金额|存款|收入',
    currency: 'Currency|CCY|Billing currency|貨幣|货币|幣種|币种|幣別',
    details:
      'Description|Details|Transaction details|Particulars|Narrative|Reference|Remarks|Message|Payer|Payer name|Name|交易詳情|交易详情|交易摘要|摘要|詳情|详情|備註|备注|附言|付款人|對方戶名|对方户名',
    direction: 'Cr/Dr|Dr/Cr|Debit/Credit|Credit/Debit|Credit or debit|借貸|借贷|收支',
    balance: 'Balance|Running balance|Ledger balance|結餘|结余|餘額|余额',
  }),
);

const isMoneyIn = vocabulary([
  [true, 'cr|c|credit|deposit|in|存入|收入|收|貸|贷'],
  [false, 'dr|d|debit|withdrawal|out|支出|提取|支|借'],
]);

export const SUMMARY =
  /^(?:(?:sub|grand)? ?totals?\b|(?:opening|closing|[bc]\/f) balance|balance (?:brought|carried|[bc]\/f)|[總总合][計计數数額额]|承前|承上|戶口結餘)/;
/** A bank dates a holiday's deposits to its next working day. */
const POSTED_AHEAD_DAYS = 7;
const NUMERIC_DATE = /^(\d\d?)[-/.](\d\d?)[-/.]((?:20)?\d\d)(?!\d)/;

/** A heading may name its currency in brackets. */
function partIn(heading: string): Part | undefined {
  return partOf(heading.replace(/[(（].*[)）]/s, ''));
}

/** Any row of words may be a header, but one that names the usual columns is the likelier. */
export function statementScore(cells: string[]): number {
  const parts = new Set(cells.map(partIn));
  const words = cells.filter((cell) => cell && !/\d/.test(cell)).length;
  return (parts.has('date') && (parts.has('amount') || parts.has('deposit')) ? SURE : 0) + (words >= 3 ? words : 0);
}

export function layoutKey(headings: string[]): string {
  return createHash('sha256')
    .update(dropRightWhile(headings.map(keyOf), (key) => !key).join('|'))
    .digest('base64url');
}

/** A column that says credit or debit is known by what it holds too, whatever it is called. */
export function guessColumns(headings: string[], rows: SheetRow[]): Partial<StatementColumns> {
  const placesOf = (part: Part): number[] =>
    headings.flatMap((heading, place) => (partIn(heading) === part ? place : []));
  const directions = headings.flatMap((_heading, place) => {
    const words = rows.flatMap(({ cells }) => cells[place] || []);
    return words.filter((word) => isMoneyIn(word) !== undefined).length > words.length / 2 ? place : [];
  });
  const [[date], [amount], [direction], [balance]] = [
    placesOf('date'),
    [...placesOf('deposit'), ...placesOf('amount')],
    [...placesOf('direction'), ...directions],
    placesOf('balance'),
  ];
  return { date, amount, direction, balance, details: placesOf('details') };
}

/** As the file's own dates show, if any can be read only one way. */
export function dateOrderIn(rows: SheetRow[], place: number): DateOrder {
  const dates = rows.map(({ cells }) => NUMERIC_DATE.exec(folded(cells[place] ?? '')));
  if (dates.some((date) => Number(date?.[1]) > 12)) return 'day_first';
  return dates.some((date) => Number(date?.[2]) > 12) ? 'month_first' : null;
}

function dateIn(cell: string, order: DateOrder): string {
  const [, first, second, year = ''] = NUMERIC_DATE.exec(folded(cell)) ?? [];
  if (!first || first === second) return readDate(cell.replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3'));
  if (order)
    return readDate(`20${year.slice(-2)}-${order === 'day_first' ? `${second}-${first}` : `${first}-${second}`}`);
  throw new RowError(
    `${quoted(cell)} could be day/month or month/day. Choose which.`,
    `${quoted(cell)} 可能是日/月或月/日，請選擇。`,
    `${quoted(cell)} 可能是日/月或月/日，请选择。`,
  );
}

function moneyInOf(cells: string[], { amount, direction }: StatementColumns): number {
  const figure = cells[amount] ?? '';
  const cents = /^[\p{Pd}]*$/u.test(figure) ? 0 : readAmount(figure);
  if (cents > MOST_CENTS)
    throw new RowError(
      `${quoted(figure)} is too large for a fee.`,
      `${quoted(figure)} 金額過大。`,
      `${quoted(figure)} 金额过大。`,
    );
  if (cents <= 0 || direction === undefined || direction === null) return cents;
  const word = cells[direction] ?? '';
  const isIn = isMoneyIn(word);
  if (isIn !== undefined) return isIn ? cents : 0;
  throw new RowError(
    `${quoted(word)} says neither credit nor debit.`,
    `${quoted(word)} 並非存入或支出。`,
    `${quoted(word)} 不是存入或支出。`,
  );
}

/** Throws a `RowError` that names the first row at fault. Some banks write a date only on the first row of its day. */
export function depositsIn(
  rows: SheetRow[],
  headings: string[],
  columns: StatementColumns,
  { today, currency }: { today: string; currency: string },
): Deposit[] {
  const currencyPlace = headings.findIndex((heading) => partIn(heading) === 'currency');
  let dateCell = '';
  return rows.flatMap(({ line, cells, fault }) => {
    const isHeader =
      cells[columns.amount] === headings[columns.amount] && cells[columns.date] === headings[columns.date];
    const isSummary = !/\d/.test(cells[columns.date] ?? '') && cells.some((cell) => SUMMARY.test(folded(cell)));
    if (isHeader || isSummary) return [];
    dateCell = cells[columns.date] || dateCell;
    try {
      if (fault) throw new RowError(fault, fault, fault);
      const amount = moneyInOf(cells, columns);
      if (amount <= 0) return [];
      const code = /^[A-Z]{3}$/.exec(cells[currencyPlace]?.toUpperCase() ?? '')?.[0] ?? currency;
      if (code !== currency)
        throw new RowError(
          `It is in ${code}, not ${currency}.`,
          `貨幣是 ${code}，不是 ${currency}。`,
          `货币是 ${code}，不是 ${currency}。`,
        );
      const date = dateIn(dateCell, columns.dateOrder);
      if (date > addDays(today, POSTED_AHEAD_DAYS))
        throw new RowError(`${date} is still to come.`, `${date} 還未到。`, `${date} 还没到。`);
      const details = columns.details
        .flatMap((place) => cells[place] || [])
        .join(' ')
        .replace(/[\s\p{Cc}]+/gu, ' ');
      const balance = cells[columns.balance ?? -1];
      return {
        line,
        date,
        amount,
        details: shortened(details, LIMITS.note).toWellFormed(),
        balance: balance && /\d/.test(balance) ? readAmount(balance) : null,
      };
    } catch (error) {
      if (!(error instanceof RowError)) throw error;
      throw new RowError(
        `Row ${line}: ${error.message}`,
        `第 ${line} 列：${error.message}`,
        `第 ${line} 行：${error.message}`,
      );
    }
  });
}
