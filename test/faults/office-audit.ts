/** Each check gives the promises that were broken, in words. None uses the product's own views. */
import { sumBy } from 'es-toolkit';
import type { Deployment } from './deployment.ts';
import { BILLED_MONTH, PRICE, type Office } from './office.ts';

async function eachOf({ query }: Deployment, checks: Record<string, string>) {
  const broken: string[] = [];
  for (const [fault, text] of Object.entries(checks))
    for (const { id } of await query(text)) broken.push(`${fault}: ${id}`);
  return broken;
}

export async function auditOffice({ query }: Deployment, { done }: Office) {
  const missing = async (what: string, acknowledged: string[], text: string) => {
    const stored = new Set((await query(text)).map(({ id }) => id));
    return acknowledged.filter((id) => !stored.has(id)).map((id) => `${what} is lost: ${id}`);
  };
  const lessons = [...done.lessons].map(
    ([id, { isCancelled, startsAt }]) => `${id} ${isCancelled} ${Date.parse(startsAt) / 1000}`,
  );
  return [
    ...(await missing('A guest', done.guestIds, 'select id from guests')),
    ...(await missing('A credit', done.creditIds, 'select id from credits')),
    ...(await missing('An imported family', done.importedEmails, 'select email as id from users')),
    ...(await missing(
      'Leave',
      done.leaves.map(({ lessonId, learnerId }) => `${lessonId} ${learnerId}`),
      `select lesson_id || ' ' || learner_id as id from attendance where status = 'excused'`,
    )),
    ...(await missing(
      'A change to a lesson',
      lessons,
      `select id || ' ' || (cancelled_by is not null) || ' ' || extract(epoch from starts_at)::bigint as id from lessons`,
    )),
  ];
}

export function auditGuests(deployment: Deployment) {
  return eachOf(deployment, {
    'A lesson is oversold': `
      select l.id from lessons l join classes c on c.id = l.class_id join guests g on g.lesson_id = l.id and g.ended_by is null
      group by l.id, c.id having c.total_spots < count(*) + (
        select count(*) from enrollments e where e.class_id = c.id and e.status = 'enrolled'
          and not exists (select from attendance where lesson_id = l.id and learner_id = e.learner_id and status = 'excused')
      )`,
    'A credit is not spent once for each make-up': `
      select c.id from credits c
      where (state = 'spent')::int <> (select count(*) from guests where credit_id = c.id and ended_by is null)`,
  });
}

/** After a last run, each family must have been billed for exactly its lessons. */
export async function auditBooks(deployment: Deployment, { done }: Office) {
  const broken = await eachOf(deployment, {
    'A series of numbers has a gap':
      'select kind as id from ledger_entries group by kind having max(serial) <> count(serial)',
    'A document differs from its lines': `
      select id from ledger_entries e join ledger_texts on entry_id = id where kind in ('invoice', 'credit_note')
        and amount <> (select sum((line ->> 'amount')::int) from jsonb_array_elements(lines) as line)`,
    'A family is not billed for its lessons': `
      select learner.user_id as id from learners learner
      join enrollments e on e.learner_id = learner.id join classes c on c.id = e.class_id and c.price is not null
      where ${PRICE} * (
        select count(*) from lessons l where class_id = c.id and to_char(date, 'YYYY-MM') <= '${BILLED_MONTH}' and (
          cancelled_by is null or exists (select from credits where lesson_id = l.id and learner_id = learner.id and state <> 'revoked')
        )
      ) <> (
        select coalesce(sum(amount), 0) from ledger_entries join payers p on p.id = payer_id
        where p.user_id = learner.user_id and kind <> 'payment'
      )`,
  });
  const entries = await deployment.query(
    'select e.id, user_id, amount from ledger_entries e join payers p on p.id = payer_id',
  );
  const acknowledged = [
    ...done.payments.map((payment) => ({ ...payment, amount: -payment.amount })),
    ...done.invoices.map((invoice) => ({ ...invoice, amount: invoice.total })),
  ];
  const byFamily = Map.groupBy(entries, (entry) => entry.user_id);
  const total = (rows: { amount: number }[] = []) => `${rows.length} for ${sumBy(rows, ({ amount }) => amount)}`;
  for (const [accountId, own] of Map.groupBy(acknowledged, (entry) => entry.accountId)) {
    const stored = total(byFamily.get(accountId));
    if (stored !== total(own))
      broken.push(`A ledger has ${stored}, and staff were told of ${total(own)}: ${accountId}`);
  }
  return broken;
}

export async function auditNotices(deployment: Deployment) {
  const { whatsApp, query } = deployment;
  const broken = await eachOf(deployment, {
    // Reminders and receipts never go to staff, but their failure shows on the learner's page.
    'A notice is neither delivered nor with staff': `
      select id from notices n where kind not in ('reminder', 'receipt')
        and not exists (select from emails where notice_id = n.id and status in ('sent', 'skipped'))
        and not exists (select from whatsapp_messages where notice_id = n.id and status in ('sent', 'skipped'))
        and not exists (select from staff_deliveries where notice_id = n.id)`,
    'An invoice has no notice': `
      select id::text from ledger_entries where kind = 'invoice' except select facts ->> 'entryId' from notice_parts`,
  });
  const taken = Map.groupBy(whatsApp.all, ({ callback }) => callback.slice(0, 36));
  for (const { id } of await query(`select id from whatsapp_messages where status = 'sent'`))
    if (!taken.has(id)) broken.push(`A WhatsApp message is called sent, and never arrived: ${id}`);
  for (const [id, copies] of taken) if (copies.length > 1) broken.push(`A WhatsApp message arrived twice: ${id}`);
  return broken;
}
