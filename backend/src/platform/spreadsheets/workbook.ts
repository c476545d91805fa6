import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { say } from '../wording.ts';
import { FileRefusal, tooManyColumns, unreadable, wrongType } from './refusals.ts';
import { MOST_UNPACKED_MB, SURE, headerIn, quoted, shortened, type HeaderScore, type Sheet } from './sheet.ts';
import type { WorkbookFailure } from './workbook-thread.ts';

/** `.ts` when run from source, `.js` when built. */
const THREAD = new URL(`./workbook-thread${extname(import.meta.url)}`, import.meta.url);
const THREAD_LIMITS = { maxOldGenerationSizeMb: 1024 };
const LONGEST_READ_MS = 30_000;

function refusalFor(failure: WorkbookFailure): FileRefusal {
  if (failure === 'not_a_workbook')
    return wrongType(say('not an .xlsx workbook', '不是 .xlsx 活頁簿', '不是 .xlsx 工作簿'));
  if (failure === 'damaged') {
    return unreadable(
      say(
        'The workbook is damaged. Open it in Excel and save it again as .xlsx.',
        '活頁簿已損壞。請用 Excel 開啟，再另存為 .xlsx。',
        '工作簿已损坏。请用 Excel 打开，再另存为 .xlsx。',
      ),
    );
  }
  return new FileRefusal(
    'workbook_too_large',
    say(
      `The workbook is too large once unpacked (the limit is ${MOST_UNPACKED_MB} MB). Save the one sheet as CSV UTF-8 and import that.`,
      `活頁簿解壓後太大（上限為 ${MOST_UNPACKED_MB} MB）。請把該工作表另存為 CSV UTF-8 再匯入。`,
      `工作簿解压后太大（上限为 ${MOST_UNPACKED_MB} MB）。请把该工作表另存为 CSV UTF-8 再导入。`,
    ),
  );
}

async function sheetsIn(bytes: Buffer): Promise<Sheet[] | WorkbookFailure> {
  const thread = new Worker(THREAD, { workerData: bytes, execArgv: [], resourceLimits: THREAD_LIMITS });
  try {
    const [sheets] = await once(thread, 'message', { signal: AbortSignal.timeout(LONGEST_READ_MS) });
    return sheets as Sheet[] | WorkbookFailure;
  } catch (error) {
    // The zip and workbook readers have no error class of their own.
    const { code } = error as NodeJS.ErrnoException;
    return code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'too_large' : 'damaged';
  } finally {
    await thread.terminate();
  }
}

/** Those most like a list. Notes, accounts and a year's register beside the list rank below it. */
function likeliest(sheets: Sheet[], scoreOf: HeaderScore): (Sheet & { sample: string[] })[] {
  const ranked = sheets.map((sheet) => {
    const { header, score } = headerIn(sheet.rows, scoreOf);
    const below = sheet.rows.filter(({ line }) => line > (header?.line ?? 0)).slice(0, 3);
    const signs = [score >= SURE, below.length > 0, !sheet.tooWideAt, score > 0];
    const rank = signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
    return { ...sheet, rank, sample: below.map(({ cells }) => shortened(cells.find(Boolean) ?? '', 40)) };
  });
  const best = Math.max(...ranked.map(({ rank }) => rank));
  return ranked.filter(({ rank }) => rank === best);
}

/** Reads the one visible sheet that holds a list. Where there are several, one may be last year's, so staff choose. */
export async function readWorkbook(bytes: Buffer, scoreOf: HeaderScore, chosen?: string): Promise<Sheet> {
  const sheets = await sheetsIn(bytes);
  if (typeof sheets === 'string') throw refusalFor(sheets);
  const named = sheets.filter(({ name }) => chosen === undefined || name.trim() === chosen);
  const lists = likeliest(named, scoreOf);
  const [list] = lists;
  if (!list) {
    const name = quoted(chosen ?? '');
    throw new FileRefusal(
      'sheet_unknown',
      say(
        `The workbook has no sheet named ${name}.`,
        `活頁簿沒有名為 ${name} 的工作表。`,
        `工作簿没有名为 ${name} 的工作表。`,
      ),
    );
  }
  if (lists.length > 1 && list.sample.length > 0) {
    const names = lists.map(({ name }) => quoted(name)).join(', ');
    throw new FileRefusal(
      'sheet_uncertain',
      say(
        `Several sheets hold a list: ${names}. Choose one sheet at a time.`,
        `多個工作表都有名單：${names}。請每次選擇一個。`,
        `多个工作表都有名单：${names}。请每次选择一个。`,
      ),
      { candidates: lists.map(({ name, sample }) => ({ value: name, label: name, sample })) },
    );
  }
  if (list.tooWideAt) throw tooManyColumns(list.tooWideAt);
  return list;
}
