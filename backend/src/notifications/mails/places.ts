/** What the mails about a class, or a learner's place in one, have in common. */
import { uniq } from 'es-toolkit/array';
import type { ClassArrangement, EnrollmentEvent, SeatDates } from '../../classes/events.ts';
import type { EnrollmentCalendar } from '../../contract/calendars.ts';
import type { CancelReason, EnrollmentSource, EnrollmentStatus, StoredClassStatus } from '../../contract/choices.ts';
import { type Price, priceWords } from '../../contract/money.ts';
import type { Slot } from '../../contract/week.ts';
import { meetingsWords, roomWords } from '../../contract/wording.ts';
import { anyOf } from '../../platform/database/queries.ts';
import {
  aside,
  type Block,
  button,
  fact,
  type Fact,
  facts,
  type Lines,
  type Maybe,
  notice,
  present,
  text,
} from '../letters/letter.ts';
import { course, label, level, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import type { MailTools } from './mail-tools.ts';
import type { Draft, Owed } from './mail.ts';

export interface Room {
  roomName: string | null;
  roomAddress: string | null;
}

export interface ClassFacts extends ClassArrangement, Room {
  /** Its own name, or else its class type's. */
  className: string;
  classTypeName: string;
  classStatus: StoredClassStatus;
  track: string | null;
  tutorName: string | null;
  meetingLink: string | null;
  price: Price | null;
  feeNote: string | null;
  cancelReason: CancelReason | null;
}

export interface Place extends ClassFacts, SeatDates {
  learnerName: string;
  source: EnrollmentSource;
}

export interface Schedule extends Pick<EnrollmentCalendar, 'googleUrl' | 'outlookUrl' | 'outlookWorkUrl'> {
  firstLesson: Date | null;
  lessonToday: Date | null;
  /** The iCalendar text, unless it would hold no lesson. */
  file: string | undefined;
}

const CLASSES = db
  .selectFrom('classes as c')
  .innerJoin('class_types as t', 't.id', 'c.classTypeId')
  .leftJoin('tutors as tutor', 'tutor.id', 'c.tutorId')
  .leftJoin('rooms as room', 'room.id', 'c.roomId')
  .select(({ fn }) => [fn.coalesce('c.name', 't.name').as('className'), fn.coalesce('c.price', 't.price').as('price')])
  .select(['c.meetings', 'c.roomId', 'room.name as roomName', 'room.address as roomAddress'])
  .select(['t.name as classTypeName', 'c.classTypeId', 'c.status as classStatus', 'c.track', 'c.tutorId'])
  .select(['c.weekday', 'c.startMinute', 'c.lessonMinutes', 'c.firstDate', 'c.lastDate'])
  .select(['tutor.name as tutorName', 'c.meetingLink', 'c.feeNote', 'c.cancelReason']);

export const PLACES = CLASSES.innerJoin('enrollments as e', 'e.classId', 'c.id')
  .innerJoin('learners as l', 'l.id', 'e.learnerId')
  .select(['l.name as learnerName', 'e.source', 'e.startsOn', 'e.endsOn']);

export function readClass(classId: string, { database }: MailTools): Promise<ClassFacts | undefined> {
  return database.row(CLASSES.where('c.id', '=', classId));
}

/** Nothing unless the enrollment has one of these statuses now. */
export function readPlace(
  enrollmentId: string,
  statuses: EnrollmentStatus[],
  { database }: MailTools,
): Promise<Place | undefined> {
  return database.row(PLACES.where('e.id', '=', enrollmentId).where('e.status', '=', anyOf(statuses)));
}

/** News that a place has ended would mislead someone who has a new one in the same class. */
export async function hasComeBack(learnerId: string, classId: string, { database }: MailTools): Promise<boolean> {
  const live = db.selectFrom('enrollments').select('id').where('endedAt', 'is', null);
  return (await database.row(live.where((eb) => eb.and({ learnerId, classId })))) !== undefined;
}

export async function readSchedule(enrollmentId: string, { calendars }: MailTools): Promise<Schedule> {
  const { firstLesson, lessonToday, googleUrl, outlookUrl, outlookWorkUrl } =
    await calendars.ofEnrollment(enrollmentId);
  const file = await calendars.fileOf(enrollmentId);
  return {
    firstLesson: firstLesson && new Date(firstLesson.startsAt),
    lessonToday: lessonToday && new Date(lessonToday.startsAt),
    googleUrl,
    outlookUrl,
    outlookWorkUrl,
    file: file.includes('BEGIN:VEVENT') ? file : undefined,
  };
}

export function about({
  enrollmentId,
  classId,
  learnerId,
  userId,
}: Omit<EnrollmentEvent, 'source'>): Omit<Owed, 'facts'> {
  return { enrollmentId, classId, learnerId, userId };
}

export function placesIn(
  classId: string,
  statuses: EnrollmentStatus[],
  { database }: MailTools,
): Promise<Omit<EnrollmentEvent, 'source'>[]> {
  return database.rows(
    db
      .selectFrom('enrollments as e')
      .innerJoin('learners as l', 'l.id', 'e.learnerId')
      .select(['e.id as enrollmentId', 'e.classId', 'e.learnerId', 'l.userId'])
      .where('e.classId', '=', classId)
      .where('e.status', '=', anyOf(statuses))
      .orderBy('e.place'),
  );
}

/** "Mandarin, Tuesday 7:00 PM" */
export function classTitle(v: Voice, weekly: { className: string; meetings: readonly Slot[] }): string {
  const [name, slot] = [course(v, weekly.className), meetingsWords(weekly.meetings, v.locale)];
  return v.say(`${name}, ${slot}`, `${name}（${slot}）`, `${name}（${slot}）`);
}

export function roomLines(v: Voice, { roomName, roomAddress }: Room): Lines {
  return present([roomWords(roomName, v.locale), roomAddress]);
}

export function meetingFact(v: Voice, url: string | null): Maybe<Fact> {
  return url && { label: label(v, 'meetingLink'), lines: [URL.parse(url)?.host ?? url], url };
}

/** Left out for someone who books for themselves. */
export function learnerFact(v: Voice, learnerName: string | undefined): Maybe<Fact> {
  return learnerName !== v.reader.name && fact(label(v, 'learner'), learnerName);
}

/** Which class, and for whom. */
export function namingFacts(
  v: Voice,
  weekly: ClassFacts & { learnerName?: string },
  onDate?: Date | null,
): Maybe<Fact>[] {
  return [
    learnerFact(v, weekly.learnerName),
    fact(
      label(v, 'course'),
      uniq([weekly.className, weekly.classTypeName]).map((name) => course(v, name)),
    ),
    fact(label(v, 'level'), level(v, weekly.track)),
    fact(label(v, 'weekly'), v.meetings(weekly.meetings, onDate ?? undefined)),
  ];
}

function feeFact(v: Voice, { price, feeNote }: ClassFacts): Maybe<Fact> {
  const lines = present([price && priceWords(price, v.school.currency, v.locale), feeNote]);
  return lines.length > 0 && fact(label(v, 'fee'), lines);
}

function howToPay(v: Voice): string {
  const { fpsId, paymentNote } = v.school;
  return present([
    v.say('We will send you an invoice.', '我們會另行發出繳費單。', '我们会另行发出缴费单。'),
    fpsId &&
      v.say(
        `You can pay it by FPS to ${fpsId}, with its reference.`,
        `可用轉數快付款至 ${fpsId}，並註明參考編號。`,
        `可用转数快付款至 ${fpsId}，并注明参考编号。`,
      ),
    paymentNote,
  ]).join(' ');
}

/** All that someone needs to decide on a class. The lesson link is for members only, so it is not among them. */
export function classFacts(v: Voice, weekly: ClassFacts & Partial<SeatDates>, firstLesson: Date | null): Maybe<Fact>[] {
  return [
    ...namingFacts(v, weekly, firstLesson),
    fact(label(v, 'firstLesson'), firstLesson && v.when(firstLesson)),
    fact(label(v, 'startsOn'), weekly.startsOn && v.date(weekly.startsOn)),
    weekly.endsOn
      ? fact(label(v, 'endsOn'), v.date(weekly.endsOn))
      : fact(label(v, 'lastDate'), weekly.lastDate && v.date(weekly.lastDate)),
    fact(label(v, 'place'), roomLines(v, weekly)),
    fact(label(v, 'length'), minutes(v, weekly.lessonMinutes)),
    fact(label(v, 'tutor'), weekly.tutorName),
    feeFact(v, weekly),
  ];
}

export function myClassesButton(v: Voice): Block {
  return button(label(v, 'myClasses'), v.link('/my-classes'));
}

export function browseButton(v: Voice): Block {
  return button(label(v, 'browse'), v.link('/classes'));
}

export function calendarBlocks(v: Voice, { googleUrl, outlookUrl, outlookWorkUrl }: Schedule): Block[] {
  if (!googleUrl || !outlookUrl || !outlookWorkUrl) return [];
  const links = [
    { label: v.say('Google Calendar', 'Google 日曆', 'Google 日历'), url: googleUrl },
    { label: 'Outlook', url: outlookUrl },
    { label: v.say('Outlook (work or school)', 'Outlook（公司或學校）', 'Outlook（工作或学校）'), url: outlookWorkUrl },
  ];
  return [
    { type: 'links', title: v.say('Add to your calendar', '加入日曆', '添加到日历'), links },
    aside(
      v.say(
        'The links add one lesson. The attached file adds all the lessons planned so far.',
        '以上連結會加入一堂課；附件則包含所有已編排的課堂。',
        '以上链接会添加一节课；附件则包含所有已安排的课。',
      ),
    ),
  ];
}

/** The body of every mail that hands over a seat. */
export function seatBlocks(v: Voice, place: Place, schedule: Schedule): Maybe<Block>[] {
  const today = schedule.lessonToday && v.whenInline(schedule.lessonToday);
  return [
    today &&
      notice(
        v.say(
          `There is also a lesson later today: ${today}. You are welcome to attend.`,
          `今天稍後也有一堂課：${today}，歡迎出席。`,
          `今天稍后也有一节课：${today}，欢迎参加。`,
        ),
      ),
    facts([...classFacts(v, place, schedule.firstLesson), meetingFact(v, place.meetingLink)]),
    Boolean(place.price?.amount) && text(howToPay(v)),
    myClassesButton(v),
    ...calendarBlocks(v, schedule),
  ];
}

/** "Room 1, 1 Sample Road", or the link of an online lesson. */
export function whereWords(v: Voice, room: Room & { meetingLink: string | null }): string {
  return room.roomName ? v.join(roomLines(v, room)) : present([roomWords(null, v.locale), room.meetingLink]).join(' ');
}

/** The short text of every notice that hands over a seat. */
export function seatNews(
  v: Voice,
  place: Place,
  { firstLesson, lessonToday }: Schedule,
): Pick<Draft, 'short' | 'dueAt'> {
  const [title, whom, dueAt] = [classTitle(v, place), v.whom(place.learnerName), lessonToday ?? firstLesson];
  return {
    short: [
      v.say(
        `${v.who(place.learnerName, 'has')} a seat in ${title}.`,
        `已為${whom}確認${title}的學位。`,
        `已为${whom}确认${title}的名额。`,
      ),
      lessonToday && v.labelled(v.say('Lesson today', '今天的課堂', '今天的课'), v.whenInline(lessonToday)),
      firstLesson && v.labelled(label(v, 'firstLesson'), v.whenInline(firstLesson)),
      v.labelled(label(v, 'place'), whereWords(v, place)),
    ],
    dueAt,
  };
}
