import ICAL from 'ical.js';
import { sql } from 'kysely';
import { ok } from './client.ts';
import type { School } from './school.ts';

/** An instant in Hong Kong, like `hk('2027-03-02 19:00')`. */
export const hk = (local: string) => new Date(`${local.replace(' ', 'T')}+08:00`).toISOString();

export async function lessonsOf(school: School, classId: string) {
  return (await ok(school.admin.get(`/admin/lessons?classId=${classId}`))).items;
}

export async function lessonOn(school: School, classId: string, date: string) {
  return (await ok(school.admin.get(`/admin/lessons?classId=${classId}&from=${date}&to=${date}`))).items[0];
}

/** The payloads of the recorded events of one name, oldest first. */
export async function eventsNamed(school: School, name: string) {
  const events = await school.database.rows<{ payload: Record<string, unknown> }>(
    sql`select payload from events where name = ${name} order by id`,
  );
  return events.map(({ payload }) => payload);
}

/** Reads a calendar with a parser that shares nothing with its writer. */
export function readCalendar(text: string) {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent').map((component) => {
    const { uid, sequence, summary, description, location, startDate, endDate } = new ICAL.Event(component);
    const [startsAt, endsAt] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
    const status = component.getFirstPropertyValue('status');
    return { uid, sequence, summary, description, location, startsAt, endsAt, status };
  });
}

export function calendarUpload(content: string | Buffer) {
  const form = new FormData();
  form.set('file', new Blob([Buffer.from(content)]), 'holidays.ics');
  return form;
}
