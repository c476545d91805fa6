import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { ClosureDrafts } from '../../contract/closures.ts';
import { invalid } from '../../platform/http/problem.ts';
import { TookTooLong, within } from '../../platform/within.ts';
import type { CalendarFault, Reader, Reading } from './calendar-events.ts';
import { draftOf } from './closure-times.ts';

/** `.ts` when run from source, `.js` when built. */
const THREAD = new URL(`./read-calendar-file.thread${extname(import.meta.url)}`, import.meta.url);
const TIME_LIMIT_MS = 3000;

function wordsFor({ kind, detail }: CalendarFault): string {
  return {
    notText: 'This file is not UTF-8 text. Export it again as an iCalendar (.ics) file.',
    empty: 'This file is empty',
    notCalendar: 'This is not an iCalendar (.ics) file: it does not start with BEGIN:VCALENDAR',
    damaged: `This calendar file is damaged: ${detail}`,
    noEvents: 'This calendar has no events',
    tooManyEvents: 'This calendar has too many events to be holidays',
    noDate: 'It has no date',
    badDate: `Its ${detail} is not a date from 2000 to 2099, written like 20270301`,
    unknownZone: `Its time zone, ${detail}, is unknown`,
    endsFirst: 'It ends before it starts',
    noLength: 'It has a start but no length',
    tooLong: 'It lasts more than a year',
    cancelled: 'It is marked as cancelled',
    unsupportedRepeat: 'Its repeat rule is not supported. Add its dates by hand.',
    repeatsTooOften: 'It repeats too often',
    unreadable: 'Its dates cannot be read',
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
    throw invalid({ file: 'This calendar takes too long to read. Export only the holidays of the coming years.' });
  } finally {
    await thread.terminate();
  }
}
