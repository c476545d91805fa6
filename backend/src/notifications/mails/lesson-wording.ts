/** The wording of a mail about changed lessons. */
import { minBy, uniq } from 'es-toolkit/array';
import type { LessonState } from '../../classes/lessons/events.ts';
import { MINUTE } from '../../platform/clock.ts';
import { facts, notice, present, text, type Block, type Lines, type Maybe } from '../letters/letter.ts';
import { course, label, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import type { Draft } from './mail.ts';
import { meetingFact, roomLines, type Room } from './places.ts';

export interface State extends Pick<LessonState, 'isCancelled' | 'closureName' | 'tutorId' | 'roomId'>, Room {
  startsAt: Date;
  endsAt: Date;
  tutorName: string | null;
}

export interface ChangedLesson {
  className: string;
  /** The family's learners in the class. Empty for a tutor. */
  learners: string[];
  note: string | null;
  meetingLink: string | null;
  before: State | null;
  now: State;
}

const LESSONS_IN_SHORT = 4;

function stateLines(v: Voice, state: State | null, other: State | null): Lines {
  if (!state) return [v.say('No lesson', '沒有課堂', '没有课')];
  if (state.isCancelled) return present([v.say('Cancelled', '已取消', '已取消'), state.closureName]);
  const tutor = v.labelled(label(v, 'tutor'), state.tutorName ?? label(v, 'undecided'));
  const length = minutesOf(state);
  return present([
    ...v.when(state.startsAt),
    other && minutesOf(other) !== length && minutes(v, length),
    state.tutorId !== (other?.tutorId ?? null) && tutor,
    ...((state.roomName ?? other?.roomName) ? roomLines(v, state) : []),
  ]);
}

function minutesOf({ startsAt, endsAt }: State): number {
  return (+endsAt - +startsAt) / MINUTE;
}

function headlineOf(v: Voice, { before, now }: ChangedLesson): string {
  if (!before) return v.say('Make-up lesson', '補課安排', '补课安排');
  if (now.isCancelled) return v.say('Lesson cancelled', '課堂取消', '停课通知');
  if (before.isCancelled) return v.say('Lesson back on', '恢復上課', '恢复上课');
  if (+before.startsAt === +now.startsAt && before.tutorId !== now.tutorId) {
    return v.say('Change of tutor', '導師調動', '老师调整');
  }
  if (+before.startsAt === +now.startsAt && before.roomId !== now.roomId)
    return now.roomId
      ? v.say('Change of room', '更改課室', '更换教室')
      : v.say('Lesson online', '改為網上上課', '改为线上上课');
  return v.say('Lesson moved', '課堂改期', '调课通知');
}

function headingOf(v: Voice, lessons: ChangedLesson[]): string {
  const [only, ...others] = lessons;
  const { length: count } = lessons;
  if (only && others.length === 0) return headlineOf(v, only);
  if (lessons.every(({ now }) => now.isCancelled))
    return v.say(`${count} lessons cancelled`, `${count} 堂課取消`, `${count} 节课停课`);
  if (lessons.every(({ before }) => before?.isCancelled)) {
    return v.say(`${count} lessons back on`, `${count} 堂課恢復上課`, `${count} 节课恢复上课`);
  }
  return v.say(`${count} lessons changed`, `${count} 堂課有變動`, `${count} 节课有变动`);
}

/** The time that the reader has in mind: the old one, unless the lesson was off then. */
function knownStartOf({ before, now }: ChangedLesson): Date {
  return (before && !before.isCancelled ? before : now).startsAt;
}

function shortLines(v: Voice, lesson: ChangedLesson): Maybe<string>[] {
  const { className, learners, before, now } = lesson;
  const which = v.join([...learners, course(v, className), v.whenInline(knownStartOf(lesson))]);
  const isAsKnown = +now.startsAt === +knownStartOf(lesson);
  const news = stateLines(v, now, before).slice(isAsKnown ? v.when(now.startsAt).length : 0);
  return [
    v.labelled(headlineOf(v, lesson), which),
    now.isCancelled
      ? now.closureName && v.labelled(label(v, 'reason'), now.closureName)
      : news.length > 0 && (before ? v.labelled(label(v, 'after'), v.join(news)) : v.join(news)),
  ];
}

export function writeChanges(lessons: ChangedLesson[], v: Voice, closing: Block[]): Draft {
  const heading = headingOf(v, lessons);
  const [first, ...others] = lessons;
  const which =
    first && others.length === 0
      ? `${course(v, first.className)}${v.say(', ', '，', '，')}${v.moment(knownStartOf(first))}`
      : v.join([...new Set(lessons.map(({ className }) => course(v, className)))]);
  const links = uniq(
    present(
      lessons.map(({ before, now, meetingLink }) => before?.roomId && !now.roomId && !now.isCancelled && meetingLink),
    ),
  );
  const more = lessons.length - LESSONS_IN_SHORT;
  const notes = new Set(present(lessons.map(({ note }) => note)));
  return {
    subject: v.labelled(heading, which),
    heading,
    short: [
      ...lessons.slice(0, LESSONS_IN_SHORT).flatMap((lesson) => shortLines(v, lesson)),
      more > 0 && v.say(`And ${more} more.`, `另有 ${more} 堂。`, `另有 ${more} 节。`),
      ...notes,
      ...links,
    ],
    dueAt: minBy(
      lessons.flatMap(({ before, now }) => present([before?.startsAt, now.startsAt])),
      Number,
    ),
    blocks: [
      text(v.say('Please note this change.', '請留意以下變動。', '请留意以下变动。')),
      ...[...notes].map(notice),
      {
        type: 'comparison',
        columns: [label(v, 'before'), label(v, 'after')],
        differences: lessons.map(({ className, learners, before, now }) => ({
          label: present([course(v, className), v.join(learners)]).join(' · '),
          before: stateLines(v, before, now),
          after: stateLines(v, now, before),
        })),
      },
      ...links.map((url) => facts([meetingFact(v, url)])),
      ...closing,
    ],
  };
}
