import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { sumBy } from 'es-toolkit/math';
import { attempt } from 'es-toolkit/util';
import { BankLines } from '../../billing/bank/bank-lines.ts';
import { billOf, Books } from '../../billing/ledger/books.ts';
import {
  type FileQuery,
  MOST_MONEY_ROWS,
  type OpeningReport,
  type StatementColumns,
  statementColumns,
  type StatementReport,
} from '../../contract/bank.ts';
import { MOST_CENTS } from '../../contract/money.ts';
import { Database } from '../../platform/database/database.ts';
import { invalid } from '../../platform/http/problem.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { readSpreadsheet } from '../../platform/spreadsheets/read-spreadsheet.ts';
import { headerIn, type HeaderScore, type SheetRow, SURE } from '../../platform/spreadsheets/sheet.ts';
import { say } from '../../platform/wording.ts';
import { readAmount } from '../cells/money.ts';
import { entriesOf, folded, quoted, RowError, vocabulary } from '../cells/text.ts';
import { readEmail, readPhoneCell } from '../cells/values.ts';
import { db } from '../tables.ts';
import { dateOrderIn, depositsIn, guessColumns, layoutKey, statementScore, SUMMARY } from './statement-file.ts';

const OPENING_KEY = 'opening:';

async function readTable(
  bytes: Buffer,
  { encoding, sheet }: FileQuery,
  scoreOf: HeaderScore,
  noHeader: string,
): Promise<{ headings: string[]; rows: SheetRow[] }> {
  const { rows } = await readSpreadsheet(bytes, { scoreOf, mostRows: MOST_MONEY_ROWS, encoding, sheet });
  const { header } = headerIn(rows, scoreOf);
  if (!header) throw invalid({ file: noHeader });
  return { headings: header.cells, rows: rows.slice(rows.indexOf(header) + 1) };
}

const openingPartOf = vocabulary(
  entriesOf({
    email: 'Email|Email address|電郵|电邮|電郵地址|邮箱',
    phone: 'Phone|Phone number|Mobile|電話|电话|電話號碼',
    balance: 'Balance|Opening balance|Owed|結餘|结余|餘額|余额|欠款',
  }),
);

function openingScore(cells: string[]): number {
  const parts = new Set(cells.map(openingPartOf));
  return parts.has('balance') && (parts.has('email') || parts.has('phone')) ? SURE : 0;
}

/** Bank statements and opening balances. Each file is stored whole or not at all. */
@Injectable()
export class MoneyFiles {
  constructor(
    private readonly database: Database,
    private readonly bank: BankLines,
    private readonly books: Books,
    private readonly settings: Settings,
  ) {}

  /** A preview reports what stops it, with the columns, so that staff can choose others. */
  async takeStatement(bytes: Buffer, query: FileQuery, chosen?: StatementColumns): Promise<StatementReport> {
    const noHeader = say('No row of headings was found.', '找不到標題列。', '找不到标题行。');
    const { headings, rows } = await readTable(bytes, query, statementScore, noHeader);
    const given = chosen ?? (await this.bank.columnsFor(layoutKey(headings))) ?? guessColumns(headings, rows);
    const guessed = { ...given, dateOrder: dateOrderIn(rows, given.date ?? -1) ?? given.dateOrder };
    const { data: columns } = statementColumns.safeParse(guessed);
    const [today, { currency }] = [await this.settings.today(), await this.settings.read()];
    const [error, deposits] = attempt(() => {
      if (columns) return depositsIn(rows, headings, columns, { today, currency });
      throw new RowError(
        'Choose the columns with the date, the amount and the details.',
        '請選擇日期、金額和詳情所在的欄。',
        '请选择日期、金额和详情所在的列。',
      );
    });
    if (error && !(error instanceof RowError)) throw error;
    if (!deposits || !columns) {
      const problem = (error as RowError).message;
      if (!query.dryRun) throw invalid({ file: problem });
      return { headings, columns: guessed, problem, skipped: 0, lines: [] };
    }
    return this.database.maybeRehearse(query.dryRun, async () => {
      await this.bank.remember(layoutKey(headings), columns);
      return {
        headings,
        columns,
        problem: null,
        skipped: rows.length - deposits.length,
        lines: await this.bank.take(deposits),
      };
    });
  }

  /** A family's rows are added up. It has one opening balance, so the same file again changes nothing. */
  async takeOpeningBalances(bytes: Buffer, query: FileQuery): Promise<OpeningReport> {
    const noHeader = say(
      'The file needs a column Balance, and one of Email or Phone.',
      '檔案須有「結餘」欄，以及「電郵」或「電話」欄。',
      '文件须有“余额”列，以及“邮箱”或“电话”列。',
    );
    const { headings, rows } = await readTable(bytes, query, openingScore, noHeader);
    const balances = headings
      .filter((heading) => openingPartOf(heading) === 'balance')
      .map(quoted)
      .join(', ');
    if (balances.includes(', '))
      throw invalid({
        file: say(
          `Keep only one of the columns ${balances}.`,
          `請只保留其中一欄：${balances}。`,
          `请只保留其中一列：${balances}。`,
        ),
      });
    return this.database.maybeRehearse(query.dryRun, () =>
      this.books.keep(async () => {
        const report = await this.readOpening(headings, rows);
        if (report.errors[0] && !query.dryRun) throw invalid({ file: report.errors[0] });
        const added = report.families.filter(({ isStored, amount }) => !isStored && amount !== 0);
        if (!query.dryRun)
          await this.books.enter(
            added.map(({ accountId, amount }) => ({
              ...billOf(accountId, [{ kind: 'opening', amount }]),
              key: `${OPENING_KEY}${randomUUID()}`,
            })),
          );
        return report;
      }),
    );
  }

  private async readOpening(headings: string[], rows: SheetRow[]): Promise<OpeningReport> {
    const accounts = await this.database.rows(
      db.selectFrom('users').select(['id', 'name', 'email', 'phone']).where('isClosed', '=', false),
    );
    const [byEmail, byPhone] = [
      Map.groupBy(accounts, ({ email }) => email),
      Map.groupBy(accounts, ({ phone }) => phone),
    ];
    const errors: string[] = [];
    const balances = rows.flatMap(({ line, cells, fault }) => {
      const [email, phone, balance] = ['email', 'phone', 'balance'].map(
        (part) => cells[headings.findIndex((heading) => openingPartOf(heading) === part)],
      );
      try {
        if (fault) throw new RowError(fault, fault, fault);
        if (!balance || (!/[@\d]/.test(`${email}${phone}`) && cells.some((cell) => SUMMARY.test(folded(cell)))))
          return [];
        if (!email && !phone) throw new RowError('It has no email or phone.', '沒有電郵或電話。', '没有邮箱或电话。');
        const [family, another] =
          (email ? byEmail.get(readEmail(email)) : phone ? byPhone.get(readPhoneCell(phone)) : []) ?? [];
        const who = quoted(email || phone || '');
        if (another)
          throw new RowError(
            `Several families have ${who}. Give its email.`,
            `多個家庭使用 ${who}，請填寫電郵。`,
            `多个家庭使用 ${who}，请填写邮箱。`,
          );
        if (!family)
          throw new RowError(
            `No family has the address or phone ${who}.`,
            `沒有家庭使用 ${who}。`,
            `没有家庭使用 ${who}。`,
          );
        // On a family's account, unlike a bank's, DR is owed and CR is in credit.
        const amount = readAmount(balance) * (/[cd]r$/i.test(balance) ? -1 : 1);
        if (Math.abs(amount) <= MOST_CENTS) return { family, amount };
        throw new RowError(
          `${quoted(balance)} is too large.`,
          `${quoted(balance)} 金額過大。`,
          `${quoted(balance)} 金额过大。`,
        );
      } catch (error) {
        if (!(error instanceof RowError)) throw error;
        errors.push(say(`Row ${line}: `, `第 ${line} 列：`, `第 ${line} 行：`) + error.message);
        return [];
      }
    });

    const opened = await this.database.rows(
      db.selectFrom('ledger').select(['userId', 'amount']).where('key', 'like', `${OPENING_KEY}%`),
    );
    const stored = Map.groupBy(opened, ({ userId }) => userId);
    const families = [...Map.groupBy(balances, ({ family }) => family)].map(([{ id: accountId, name }, own]) => {
      const [amount, before] = [sumBy(own, (each) => each.amount), stored.get(accountId)];
      if (before && sumBy(before, (each) => each.amount) !== amount) {
        errors.push(
          say(
            `${name} has another opening balance already. Add a charge or a discount instead.`,
            `${name}已有不同的承前結餘，請改為加入收費或折扣。`,
            `${name}已有不同的期初余额，请改为添加收费或折扣。`,
          ),
        );
      }
      return { accountId, accountName: name, amount, rows: own.length, isStored: Boolean(before) };
    });
    return { families, errors };
  }
}
