import { ok } from '../../support/client.ts';
import { calendarUpload } from '../../support/lessons.ts';
import { plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const HOLIDAYS = [
  'BEGIN:VCALENDAR',
  'VERSION:2.0',
  'BEGIN:VEVENT',
  'UID:sample',
  'DTSTART;VALUE=DATE:20270405',
  'SUMMARY:Sample holiday',
  'END:VEVENT',
  'END:VCALENDAR',
].join('\r\n');

/** On a Saturday, which the classes of other calls keep clear of. */
const dayOff = (s: Stage) => ({ name: s.name('Closure'), firstDate: '2027-03-20' });

async function closure(s: Stage) {
  const [{ id: classId }, body] = [await s.class({ day: 'Saturday' }), dayOff(s)];
  await s.post('/admin/closures', body);
  const { items } = await ok(s.admin.get('/admin/closures?limit=1000'));
  return { id: items.find(({ name }) => name === body.name).id, classId };
}

export const calls: Calls = {
  'GET /admin/closures': plain,
  'GET /admin/closures/holidays': plain,
  'POST /admin/closures': (s) => ({ body: dayOff(s) }),
  'POST /admin/closures/batch': (s) => ({ body: { closures: [dayOff(s), dayOff(s)] } }),
  'POST /admin/closures/read-calendar': () => ({ body: calendarUpload(HOLIDAYS) }),
  'GET /admin/closures/{id}': async (s) => ({ path: await closure(s) }),
  'PATCH /admin/closures/{id}': async (s) => ({ path: await closure(s), body: { lastDate: '2027-03-21' } }),
  'DELETE /admin/closures/{id}': async (s) => ({ path: await closure(s) }),
  'GET /admin/closures/{id}/classes': async (s) => ({ path: await closure(s) }),
  'PUT /admin/closures/{id}/opt-outs/{classId}': async (s) => ({ path: await closure(s) }),
  'DELETE /admin/closures/{id}/opt-outs/{classId}': async (s) => {
    const { id, classId } = await closure(s);
    await ok(s.admin.put(`/admin/closures/${id}/opt-outs/${classId}`));
    return { path: { id, classId } };
  },
};
