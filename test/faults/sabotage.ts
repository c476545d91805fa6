/** A check that cannot fail proves nothing, so after each run what it guards is broken, and then put back. */
import type { Deployment } from './deployment.ts';

/** What an audit must say, and the damage that must make it say so. */
const DAMAGE: Record<string, string> = {
  'is lost': `update enrollments set learner_id = gen_random_uuid()`,
  'is left, not': `update enrollments set status = 'left', ended_at = now() where ended_at is null`,
  'The free times of': 'delete from availability_requests',
  ' in 1 seats': 'update classes set total_spots = 1',
  'two seats at one hour': `update events set payload = payload || '{"learnerId": "one"}'`,
  'differs from its audit trail': `delete from events where name = 'enrollment.joined'`,
  'got 0 different joined mails': 'update emails set to_address = id',
  'is queued, and arrived': `update emails set status = 'queued'`,
  'that the log does not have': 'delete from emails',
  'A guest is lost': 'delete from guests',
  'A credit is lost': 'delete from credits',
  'An imported family is lost': `update users set email = id where email like 'imported%'`,
  'Leave is lost': 'delete from attendance',
  'A change to a lesson is lost': `update lessons set starts_at = starts_at - interval '1 minute'`,
  'A lesson is oversold': 'update classes set total_spots = 1; delete from attendance',
  'A credit is not spent once': `update credits set state = 'spent'`,
  'has a gap': `delete from ledger_entries where kind = 'payment' and serial = 1`,
  'differs from its lines': 'update ledger_entries set amount = amount + 1',
  'is not billed for its lessons': `delete from ledger_entries where kind = 'invoice' and serial = 1`,
  'and staff were told of': `update ledger_entries set amount = -1 where kind = 'payment'`,
  'neither delivered nor with staff': `update whatsapp_messages set status = 'failed'; delete from staff_deliveries`,
  'An invoice has no notice': `delete from notice_parts where kind = 'invoice'`,
  'never arrived': `update whatsapp_messages set id = gen_random_uuid() where status = 'sent'`,
};

/** Gives those that stayed silent. */
export async function blindChecks({ query }: Deployment, audit: () => Promise<string[]>) {
  const blind: string[] = [];
  for (const [complaint, damage] of Object.entries(DAMAGE)) {
    // Triggers and foreign keys would rightly refuse most of it.
    await query(`begin; set local session_replication_role = replica; ${damage}`);
    if (!(await audit()).some((line) => line.includes(complaint))) blind.push(complaint);
    await query('rollback');
  }
  return blind;
}
