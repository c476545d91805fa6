import { ok } from '../../support/client.ts';
import { formWith, perLesson, PNG } from '../../support/fees.ts';
import { plain, type Calls } from '../call.ts';
import type { Stage } from '../stage.ts';

const month = '2027-03';
const entry = (s: Stage, { id: accountId }) => ({ accountId, amount: 10_000, key: s.name('Key') });
const REASON = { reason: 'Made up' };

async function inCredit(s: Stage) {
  const family = await s.family();
  return { ...(await s.post('/admin/payments', { ...entry(s, family), method: 'cash' })), family };
}

async function inDebt(s: Stage) {
  const family = await s.family();
  return { ...(await s.post('/admin/adjustments', { ...entry(s, family), ...REASON })), family };
}

async function claim(s: Stage) {
  const { family } = await inDebt(s);
  await ok(family.post('/me/payment-claims', formWith('screenshot', PNG)));
  return (await ok(s.admin.get('/admin/payment-claims?limit=1000'))).items.find((one) => one.accountId === family.id);
}

const statement = (details: string) => formWith('file', `Date,Details,Deposit\n2027-03-01,${details},100`);

async function bankLine(s: Stage) {
  const payer = s.name('Payer');
  await s.post('/admin/bank-statements', statement(payer));
  return (await ok(s.admin.get('/admin/bank-lines?limit=1000'))).items.find(({ details }) => details === payer);
}

const ADJUSTMENT = { month, amount: 5000, ...REASON };

export const calls: Calls = {
  'POST /admin/billing-runs': () => ({ query: { dryRun: true }, body: { month, reprice: false } }),
  'POST /admin/accounts/{id}/billing-runs': async (s) => ({
    path: (await s.seat((await s.class({ price: perLesson(200) })).id)).family,
    body: { month },
  }),
  'GET /admin/students/{id}/discount': async (s) => ({ path: { id: (await s.family()).learnerId } }),
  'PUT /admin/students/{id}/discount': async (s) => ({
    path: { id: (await s.family()).learnerId },
    body: { percent: 10, ...REASON },
  }),

  'POST /admin/payments': async (s) => ({ body: { ...entry(s, await s.family()), method: 'fps' } }),
  'POST /admin/refunds': async (s) => ({
    body: { ...entry(s, (await inCredit(s)).family), method: 'cash', ...REASON },
  }),
  'POST /admin/write-offs': async (s) => ({ body: { ...entry(s, (await inDebt(s)).family), ...REASON } }),
  'POST /admin/adjustments': async (s) => ({ body: { ...entry(s, await s.family()), ...REASON } }),
  'POST /admin/ledger/{id}/reverse': async (s) => ({ path: await inCredit(s), body: REASON }),
  'GET /admin/accounts/{id}/ledger': async (s) => ({ path: (await inDebt(s)).family }),
  'GET /admin/ledger.csv': plain,
  'GET /admin/cash-up': plain,
  'GET /admin/overdue': plain,
  'GET /admin/money': () => ({ query: { month } }),
  'GET /admin/renewals/fees': async (s) => ({ query: { termId: (await s.renewal()).termId } }),

  'GET /me/fees': async (s) => ({ as: (await inDebt(s)).family }),
  'GET /me/invoices': async (s) => ({ as: (await inDebt(s)).family }),
  'GET /me/ledger': async (s) => ({ as: (await inCredit(s)).family }),
  'GET /documents/{id}': async (s) => {
    const receipt = await inCredit(s);
    return { as: receipt.family, path: receipt };
  },
  'POST /me/payment-claims': async (s) => ({ as: (await inDebt(s)).family, body: formWith('screenshot', PNG) }),
  'GET /admin/payment-claims': plain,
  'GET /admin/payment-claims/{id}/screenshot': async (s) => ({ path: await claim(s) }),
  'POST /admin/payment-claims/{id}/confirm': async (s) => ({
    path: await claim(s),
    body: { amount: 10_000, method: 'fps' },
  }),
  'DELETE /admin/payment-claims/{id}': async (s) => ({ path: await claim(s) }),

  'POST /admin/bank-statements': (s) => ({ body: statement(s.name('Payer')) }),
  'POST /admin/opening-balances': async (s) => ({
    body: formWith('file', `Email,Balance\n${(await s.family()).email},100`),
  }),
  'GET /admin/bank-lines': plain,
  'POST /admin/bank-lines/{id}/match': async (s) => ({
    path: await bankLine(s),
    body: { accountId: (await s.family()).id },
  }),
  'PATCH /admin/bank-lines/{id}': async (s) => ({ path: await bankLine(s), body: { isIgnored: true } }),

  'GET /admin/tutors/{id}/rates': async (s) => ({ path: await s.tutor() }),
  'PUT /admin/tutors/{id}/rates': async (s) => ({
    path: await s.tutor(),
    body: { rates: [{ classTypeId: null, hourly: 30_000 }] },
  }),
  'GET /admin/tutor-pay': () => ({ query: { month } }),
  'POST /admin/tutors/{id}/pay/approve': async (s) => ({ path: await s.tutor(), body: { month } }),
  'POST /admin/tutors/{id}/pay/adjustments': async (s) => ({ path: await s.tutor(), body: ADJUSTMENT }),
  'DELETE /admin/pay-adjustments/{id}': async (s) => ({
    path: (await s.post(`/admin/tutors/${(await s.tutor()).id}/pay/adjustments`, ADJUSTMENT)).lines[0],
  }),
  'GET /teach/pay': async (s) => ({ as: (await s.teacher()).client, query: { month } }),
};
