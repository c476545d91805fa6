/** Each check gives the promises that were broken, in words. */
import { PASSWORD } from '../support/client.ts';
import { ADMIN_EMAIL, type Deployment } from './deployment.ts';
import type { Ledger } from './ledger.ts';

/** How long a worker may take to record a send, during which its death or the database's cuts that send off. */
const RECORDING_MS = 3000;
const OWED_FOR: Record<string, string> = { enrolled: 'joined', waitlisted: 'waitlisted', offered: 'offer' };

export async function auditBookings({ query }: Deployment, { bookings, submissions }: Ledger) {
  const broken: string[] = [];
  const stored = new Map((await query('select * from enrollments')).map((row) => [row.id, row]));
  for (const { id, classId, learnerId, status, leaving } of bookings.values()) {
    const row = stored.get(id);
    const kept = status === 'enrolled' ? ['enrolled'] : ['waitlisted', 'offered', 'enrolled'];
    const gone = ['left', 'declined'];
    const allowed = !leaving ? kept : leaving === 'asked' ? [...kept, ...gone] : gone;
    if (row?.class_id !== classId || row.learner_id !== learnerId) broken.push(`Booking ${id} is lost`);
    else if (!allowed.includes(row.status)) broken.push(`Booking ${id} is ${row.status}, not ${allowed.join(' or ')}`);
  }

  const requests = await query('select learner_id, marks from availability_requests where closed_at is null');
  for (const [learnerId, { possibleMarks }] of submissions) {
    const marks = requests.find((request) => request.learner_id === learnerId)?.marks;
    if (!possibleMarks.map(String).includes(String(marks))) broken.push(`The free times of ${learnerId} are lost`);
  }
  return broken;
}

/** Replays the audit trail, so that a seat sold twice shows even if someone left afterwards. */
export async function auditSeats({ query }: Deployment) {
  const broken: string[] = [];
  const classes = new Map((await query('select * from classes')).map((row) => [row.id, row]));
  const holders = new Map<string, Set<string>>();
  const holdersOf = (key: string) => holders.get(key) ?? holders.set(key, new Set()).get(key)!;

  for (const { name, payload } of await query(`select * from events where name like 'enrollment.%' order by id`)) {
    const { total_spots: seats, weekday, start_minute: start } = classes.get(payload.classId);
    const [inClass, inHour] = [holdersOf(payload.classId), holdersOf(`${payload.learnerId} ${weekday} ${start}`)];
    for (const set of [inClass, inHour]) {
      if (/joined|offered|accepted/.test(name)) set.add(payload.enrollmentId);
      else set.delete(payload.enrollmentId);
    }
    if (inClass.size > seats) broken.push(`Class ${payload.classId} had ${inClass.size} in ${seats} seats`);
    if (inHour.size > 1) broken.push(`Learner ${payload.learnerId} had two seats at one hour`);
  }

  const seated = await query(`select id, class_id from enrollments where status in ('offered', 'enrolled')`);
  const byClass = Map.groupBy(seated, (row) => row.class_id);
  for (const id of classes.keys()) {
    const ids = (byClass.get(id) ?? []).map((row) => row.id);
    if (`${ids.sort()}` !== `${[...holdersOf(id)].sort()}`) broken.push(`Class ${id} differs from its audit trail`);
  }
  return broken;
}

export async function auditMail({ query, smtp, workers, databaseOutages, fullDisks }: Deployment, ledger: Ledger) {
  const broken: string[] = [];
  const emails = await query(`
    select m.*, n.kind, (select enrollment_id from notice_parts where notice_id = n.id order by position limit 1)
    from emails m join notices n on n.id = m.notice_id`);
  const copies = Map.groupBy(smtp.deliveries, ({ messageId }) => messageId.replaceAll(/[<>]/g, ''));
  const copiesOf = (email: (typeof emails)[number]) => copies.get(email.message_id.replaceAll(/[<>]/g, '')) ?? [];
  const arrived = emails.filter((email) => copiesOf(email).some(({ recipient }) => recipient === email.to_address));
  const arrivals = Map.groupBy(arrived, (email) => `${email.kind} ${email.to_address} ${email.enrollment_id ?? ''}`);
  const expectOne = (kind: string, address: string, enrollmentId = '') => {
    const count = arrivals.get(`${kind} ${address} ${enrollmentId}`)?.length ?? 0;
    if (count !== 1) broken.push(`${address} got ${count} different ${kind} mails ${enrollmentId}`);
  };

  // What is owed is worked out from the bookings, not from the mail log. Mail that is no longer true is not owed.
  const standing = await query(`
    select e.id, e.status, u.email from enrollments e
    join learners l on l.id = e.learner_id join users u on u.id = l.user_id
    where e.ended_at is null and u.email like 'student%'`);
  for (const { id, status, email } of standing) {
    expectOne(OWED_FOR[status]!, email, id);
    if (status === 'enrolled') expectOne('joined_notice', ADMIN_EMAIL, id);
  }
  for (const { email } of await query(`select email from users where email like 'student%'`))
    expectOne('welcome', email);
  for (const { email } of ledger.submissions.values()) {
    if (!arrivals.has(`availability_received ${email} `)) broken.push(`${email} was not told that their times arrived`);
  }

  for (const email of emails) {
    const isSettled = email.status === 'skipped' || (email.status === 'sent' && copiesOf(email).length > 0);
    if (!isSettled) broken.push(`Mail ${email.id} is ${email.status}, and arrived ${copiesOf(email).length} times`);
  }
  if (copies.size > arrived.length)
    broken.push('Mail arrived under a Message-ID or address that the log does not have');

  const interruptions = [databaseOutages, ...workers.map(({ outages }) => outages)];
  for (const [messageId, deliveries] of copies) {
    for (const { at, wasCutOff } of deliveries.slice(0, -1)) {
      if (wasCutOff || interruptions.some((outages) => outages.beganWithin(at - RECORDING_MS, at + RECORDING_MS)))
        continue;
      // A worker can still read and send then, and cannot record that it did.
      if (fullDisks.overlap(at - RECORDING_MS, at + RECORDING_MS)) continue;
      broken.push(`${messageId} was sent again, though its send was not cut off`);
    }
  }
  return broken;
}

export function auditProcesses({ replicas }: Deployment) {
  return replicas.flatMap(({ role, lives }) =>
    lives.flatMap(({ process, wasEnded }) => [
      ...(process.hasExited && !wasEnded ? [`A ${role} died by itself:\n${process.output.slice(-2000)}`] : []),
      ...[PASSWORD, '@example.com', 'Sample Student', 'Sample Parent', '+85255']
        .filter((secret) => process.output.includes(secret))
        .map((secret) => `The log of a ${role} holds "${secret}"`),
    ]),
  );
}
