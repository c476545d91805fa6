import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ClosureDrafts } from '../../contract/closures.ts';
import { invalid } from '../../platform/http/problem.ts';
import { TookTooLong, within } from '../../platform/within.ts';
import { say } from '../../platform/wording.ts';
import type { CalendarFault, Reader, Reading } from './calendar-events.ts';
import { draftOf } from './closure-times.ts';

/** `.ts` when run from source, `.js` when built. */
const THREAD = new URL(`./read-calendar-file.thread${extname(import.meta.url)}`, import.meta.url);
const TIME_LIMIT_MS = 3000;

function wordsFor({ kind, detail }: CalendarFault): string {
  return {
    notText: say(
      'This file is not UTF-8 text. Export it again as an iCalendar (.ics) file.',
      '這個檔案不是 UTF-8 文字，請重新匯出為 iCalendar（.ics）檔案。',
      '这个文件不是 UTF-8 文本，请重新导出为 iCalendar（.ics）文件。',
    ),
    empty: say('This file is empty', '這個檔案是空的', '这个文件是空的'),
    notCalendar: say(
      'This is not an iCalendar (.ics) file: it does not start with BEGIN:VCALENDAR',
      '這不是 iCalendar（.ics）檔案：開頭並非 BEGIN:VCALENDAR',
      '这不是 iCalendar（.ics）文件：开头不是 BEGIN:VCALENDAR',
    ),
    damaged: say(`This calendar file is damaged: ${detail}`, `日曆檔案已損壞：${detail}`, `日历文件已损坏：${detail}`),
    noEvents: say('This calendar has no events', '這個日曆沒有任何活動', '这个日历没有任何活动'),
    tooManyEvents: say(
      'This calendar has too many events to be holidays',
      '活動太多，不似是假期日曆',
      '活动太多，不像是假期日历',
    ),
    noDate: say('It has no date', '沒有日期', '没有日期'),
    badDate: say(
      `Its ${detail} is not a date from 2000 to 2099, written like 20270301`,
      `${detail} 不是 2000 至 2099 年的日期（格式如 20270301）`,
      `${detail} 不是 2000 至 2099 年的日期（格式如 20270301）`,
    ),
    unknownZone: say(`Its time zone, ${detail}, is unknown`, `無法識別時區 ${detail}`, `无法识别时区 ${detail}`),
    endsFirst: say('It ends before it starts', '結束時間早於開始時間', '结束时间早于开始时间'),
    noLength: say('It has a start but no length', '有開始時間，但沒有長度', '有开始时间，但没有时长'),
    tooLong: say('It lasts more than a year', '為期超過一年', '为期超过一年'),
    cancelled: say('It is marked as cancelled', '已標示為取消', '已标记为取消'),
    unsupportedRepeat: say(
      'Its repeat rule is not supported. Add its dates by hand.',
      '不支援這種重複規則，請手動加入日期。',
      '不支持这种重复规则，请手动添加日期。',
    ),
    repeatsTooOften: say('It repeats too often', '重複次數太多', '重复次数太多'),
    unreadable: say('Its dates cannot be read', '無法讀取日期', '无法读取日期'),
  }[kind];
}

export function draftsOf(reading: Reading, timeZone: string): ClosureDrafts {
  if ('refusal' in reading) throw invalid({ file: wordsFor(reading.refusal) });
  return {
    closures: reading.events.map((event) => ('startsAt' in event ? draftOf(event.name, event, timeZone) : event)),
    skipped: reading.skipped.map(({ name, fault }) => ({ name, reason: wordsFor(fault) })),
  };
}

/** Reads a file of holidays on a thread that can be stopped: one line of a calendar can ask for hours of arithmetic. */
export async function readCalendarFile(bytes: Buffer, reader: Reader): Promise<ClosureDrafts> {
  const thread = new Worker(THREAD, { execArgv: [] });
  try {
    await once(thread, 'message');
    thread.postMessage({ bytes, reader });
    const [reading] = await within(TIME_LIMIT_MS, once(thread, 'message'));
    return draftsOf(reading, reader.timeZone);
  } catch (error) {
    if (!(error instanceof TookTooLong)) throw error;
    throw invalid({
      file: say(
        'This calendar takes too long to read. Export only the holidays of the coming years.',
        '讀取這個日曆需時太久，請只匯出未來幾年的假期。',
        '读取这个日历耗时太久，请只导出未来几年的假期。',
      ),
    });
  } finally {
    await thread.terminate();
  }
}
