import { ok, type Client } from './client.ts';
import { schoolForTest, type School, type SchoolOptions } from './school.ts';

export const perLesson = (dollars: number) => ({ amount: dollars * 100, per: 'lesson' });
export const perMonth = (dollars: number) => ({ amount: dollars * 100, per: 'month' });
export const perTerm = (dollars: number) => ({ amount: dollars * 100, per: 'term' });

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

export function formWith(name: string, content: string | Uint8Array, fields: Record<string, unknown> = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, JSON.stringify(value));
  form.set(name, new Blob([content as BlobPart]), 'sample');
  return form;
}

/** The books of a school, as its admin keeps them. */
export function booksOf({ admin }: Pick<School, 'admin'>) {
  const ledger = ({ id }) => ok(admin.get(`/admin/accounts/${id}/ledger?limit=1000`));
  return {
    ledger,
    balance: async (family) => (await ledger(family)).balance,
    run: (month = '2027-03', more = {}) => ok(admin.post('/admin/billing-runs', { month, ...more })),
    preview: (month = '2027-03', more = {}) => ok(admin.post('/admin/billing-runs?dryRun=true', { month, ...more })),
    bill: ({ id }, month = '2027-03', as = admin) => ok(as.post(`/admin/accounts/${id}/billing-runs`, { month })),
    pay: ({ id: accountId }, amount: number, more = {}, as = admin) =>
      as.post('/admin/payments', { accountId, amount, method: 'fps', key: crypto.randomUUID(), ...more }),
    enter: (what: 'refunds' | 'write-offs' | 'adjustments', { id: accountId }, amount: number) =>
      admin.post(`/admin/${what}`, { accountId, amount, method: 'cash', reason: 'Made up', key: crypto.randomUUID() }),
    statement: (content: string | Uint8Array, query = '', columns?: object) =>
      admin.post(`/admin/bank-statements${query}`, formWith('file', content, columns && { columns })),
  };
}

/** `family` has a seat on Tuesdays, of which March 2027 has five, at $200 a lesson. */
export async function feeSchool(options?: SchoolOptions) {
  const school = await schoolForTest(options);
  await ok(school.admin.patch('/admin/settings', { fpsId: '1234567' }));
  const weekly = await school.addClass({ price: perLesson(200) });
  const family = await school.student();
  const seat = await family.join(weekly.id);
  await school.settle();
  school.mailbox.clear();
  return { school, admin: school.admin, books: booksOf(school), weekly, family, seat };
}

export const feesOf = (family: Client) => ok(family.get('/me/fees'));
