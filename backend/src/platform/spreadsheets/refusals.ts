import type { ImportRefusal } from '../../contract/imports.ts';
import { Problem } from '../http/problem.ts';
import { say } from '../wording.ts';
import { MOST_COLUMNS } from './sheet.ts';

/** What staff can choose from to get the file read. */
type Choices = Pick<ImportRefusal, 'candidates' | 'columns'>;

/** Why a whole file cannot be read. */
export class FileRefusal extends Problem {
  readonly choices: Choices;

  constructor(code: string, sentence: string, choices: Choices = {}) {
    super(400, code, sentence, { fields: { file: sentence } });
    this.choices = choices;
  }

  override toJSON(): ImportRefusal {
    return { ...super.toJSON(), ...this.choices };
  }
}

export function unreadable(sentence: string): FileRefusal {
  return new FileRefusal('file_unreadable', sentence);
}

export function wrongType(what: string): FileRefusal {
  return new FileRefusal(
    'file_type',
    say(
      `This is ${what}. Save the list as a plain .xlsx or as CSV UTF-8.`,
      `這個檔案${what}。請把名單另存為一般的 .xlsx 或 CSV UTF-8。`,
      `这个文件${what}。请把名单另存为普通的 .xlsx 或 CSV UTF-8。`,
    ),
  );
}

export function tooManyRows(mostRows: number): FileRefusal {
  const most = mostRows.toLocaleString('en');
  return new FileRefusal(
    'too_many_rows',
    say(
      `The file has more than ${most} rows. Split it into smaller files.`,
      `檔案超過 ${most} 列。請分拆成較小的檔案。`,
      `文件超过 ${most} 行。请拆分成较小的文件。`,
    ),
  );
}

export function tooManyColumns(line: number): FileRefusal {
  return unreadable(
    say(
      `Row ${line} has more than ${MOST_COLUMNS} columns. Delete those that the import does not need.`,
      `第 ${line} 列超過 ${MOST_COLUMNS} 欄。請刪除不用匯入的欄。`,
      `第 ${line} 行超过 ${MOST_COLUMNS} 列。请删除不用导入的列。`,
    ),
  );
}
