/** Summaries for the notification address. They name classes, never people, so closing an account leaves no trace here. */
import { IS_WAITING } from '../../availability/requests/request.queries.ts';
import { WITH_SEATS } from '../../classes/timetable/class.queries.ts';
import type { Slot } from '../../contract/week.ts';
import { sql } from '../../platform/database/sql.ts';
import { addDays, instantOf } from '../../platform/school-time.ts';
import type { MailTools } from '../delivery/mail-tools.ts';
import { aside, button, fact, facts, list, present, text, type Block, type Maybe } from '../letters/letter.ts';
import { counted } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { defineMail } from './mail.ts';
import { classTitle } from './places.ts';
import { SAMPLE_CLASS } from './samples.ts';

const MOST_CLASSES = 40;

/** Dates in the school's zone, both included. */
export interface Period {
  first: string;
  last: string;
}

type ClassActivity = Slot &
  Record<'joins' | 'leaves' | 'enrolled' | 'waitlisted' | 'totalSpots', number> & { className: string };
type Totals = Record<'requests' | 'waiting' | 'lessons' | 'proposals' | 'applications' | 'failedMail', number>;

interface Digest extends Period {
  classes: ClassActivity[];
  totals: Totals;
}

/** Busiest first, then emptiest. Seats that came from a spreadsheet are not news. */
async function readDigest(period: Period, timeZone: string, { database }: MailTools): Promise<Digest> {
  const [from, to] = [instantOf(period.first, 0, timeZone), instantOf(addDays(period.last, 1), 0, timeZone)];
  const classes = await database.rows<ClassActivity>(sql`
    select t.name as "className", c.weekday, c.start_minute as "startMinute", c.total_spots as "totalSpots",
      seats.enrolled, seats.waitlisted, moves.joins, moves.leaves
    from classes c join class_types t on t.id = c.class_type_id ${WITH_SEATS},
      lateral (
        select count(*) filter (where enrolled_at >= ${from} and enrolled_at < ${to} and source <> 'import') as joins,
          count(*) filter (where status = 'left' and enrolled_at is not null and ended_at >= ${from} and ended_at < ${to}) as leaves
        from enrollments where class_id = c.id
      ) as moves
    where c.ended_at is null
    order by moves.joins + moves.leaves desc, seats.enrolled::float / c.total_spots, c.weekday, c.start_minute, c.id`);
  const totals = await database.one<Totals>(sql`
    select (select count(*) from availability_requests where submitted_at >= ${from} and submitted_at < ${to}) as requests,
      (select count(*) from availability_requests r where ${IS_WAITING}) as waiting,
      (select count(*) from lessons where starts_at >= ${from} and starts_at < ${to} and cancelled_by is null) as lessons,
      (select count(*) from proposals where status = 'open') as proposals,
      (select count(*) from applications where status = 'new') as applications,
      (select count(*) from emails where status = 'failed' and created_at >= ${from}) as "failedMail"`);
  return { ...period, classes, totals };
}

function sum(classes: ClassActivity[], field: Exclude<keyof ClassActivity, 'className'>): number {
  return classes.reduce((total, activity) => total + activity[field], 0);
}

function digestBlocks(v: Voice, { classes, totals }: Digest, listed: ClassActivity[]): Maybe<Block>[] {
  const [enrolled, seats] = [sum(classes, 'enrolled'), sum(classes, 'totalSpots')];
  const rows = listed
    .slice(0, MOST_CLASSES)
    .map((activity) => [
      classTitle(v, activity),
      present([
        `${activity.enrolled}/${activity.totalSpots} enrolled`,
        activity.joins > 0 && `${activity.joins} joined`,
        activity.leaves > 0 && `${activity.leaves} left`,
        activity.waitlisted > 0 && `${activity.waitlisted} on the waitlist`,
      ]).join(' · '),
    ]);
  const chores = present([
    totals.proposals > 0 && `${counted(totals.proposals, 'proposal')} to approve`,
    totals.applications > 0 && `${counted(totals.applications, 'tutor application')} to read`,
    totals.failedMail > 0 && `${counted(totals.failedMail, 'mail')} that could not be delivered`,
  ]);
  return [
    facts([
      fact('Joined', String(sum(classes, 'joins'))),
      fact('Left', String(sum(classes, 'leaves'))),
      fact('Lessons', String(totals.lessons)),
      fact('Seats', `${enrolled} of ${seats} taken (${seats && Math.round((100 * enrolled) / seats)}%)`),
      fact('Requests', `${totals.requests} new, ${totals.waiting} waiting in all`),
    ]),
    list('Needs attention', chores),
    list(`Classes (${v.zone()})`, rows),
    listed.length > MOST_CLASSES && aside(`The console lists the other ${listed.length - MOST_CLASSES}.`),
    button('Open the console', v.link('/admin')),
  ];
}

const SAMPLE: Digest = {
  first: '2027-03-01',
  last: '2027-03-07',
  classes: [
    { ...SAMPLE_CLASS, joins: 2, leaves: 1, enrolled: 5, waitlisted: 1, totalSpots: 5 },
    {
      ...SAMPLE_CLASS,
      className: 'Cantonese',
      weekday: 6,
      joins: 0,
      leaves: 0,
      enrolled: 3,
      waitlisted: 0,
      totalSpots: 5,
    },
  ],
  totals: { requests: 3, waiting: 11, lessons: 2, proposals: 1, applications: 2, failedMail: 0 },
};

export const dailyDigest = defineMail<Digest, Period>({
  kind: 'daily_digest',
  audience: 'school',
  load: async (mail, tools, school) => school.dailyDigest && readDigest(mail.facts, school.timeZone, tools),
  write: (digest, v) => ({
    subject: `Daily enrollment summary: ${v.date(digest.first)}`,
    heading: 'Daily enrollment summary',
    blocks: [
      text(`What happened on ${v.date(digest.first)}.`),
      ...digestBlocks(
        v,
        digest,
        digest.classes.filter(({ joins, leaves }) => joins + leaves > 0),
      ),
    ],
  }),
  sample: SAMPLE,
});

export const weeklyDigest = defineMail<Digest, Period>({
  kind: 'weekly_digest',
  audience: 'school',
  load: async (mail, tools, school) => school.weeklyDigest && readDigest(mail.facts, school.timeZone, tools),
  write: (digest, v) => ({
    subject: `Weekly class report: ${v.date(digest.first)} to ${v.date(digest.last)}`,
    heading: 'Weekly class report',
    blocks: [
      text(`The week of ${v.date(digest.first)} to ${v.date(digest.last)}.`),
      ...digestBlocks(v, digest, digest.classes),
    ],
  }),
  sample: SAMPLE,
});
