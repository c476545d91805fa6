/** A class's weekly arrangement changes. */
import { arrangementIn, type ClassArrangement, type RecordedArrangement } from '../../classes/events.ts';
import { inWeekOrder, weekMinute } from '../../contract/week.ts';
import type { EventPayloads } from '../../platform/events/events.ts';
import type { MailTools } from './mail-tools.ts';
import { fact, facts, notice, present, text, type Block, type Lines, type Maybe } from '../letters/letter.ts';
import { course, label, minutes } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { db } from '../tables.ts';
import type { Seat } from './joining.ts';
import { defineMail, type Owed } from './mail.ts';
import {
  about,
  calendarBlocks,
  classTitle,
  meetingFact,
  myClassesButton,
  placesIn,
  readClass,
  readPlace,
  readSchedule,
  roomLines,
  type ClassFacts,
  type Room,
} from './places.ts';
import { SAMPLE_PLACE, SAMPLE_SEAT } from './samples.ts';

type Change = Pick<EventPayloads['class.changed'], 'before' | 'after'> & { hasNewLink?: boolean };
type Named = ClassArrangement & Room & Pick<ClassFacts, 'className' | 'classTypeName' | 'tutorName'>;

const ASPECTS = {
  course: { fields: ['classTypeId'], show: (v, { classTypeName }) => course(v, classTypeName) },
  weekly: { fields: ['meetings'], show: (v, { meetings }) => v.meetings(meetings) },
  length: { fields: ['lessonMinutes'], show: (v, { lessonMinutes }) => minutes(v, lessonMinutes) },
  tutor: { fields: ['tutorId'], show: (_v, { tutorName }) => tutorName },
  place: { fields: ['roomId'], show: roomLines },
  firstDate: { fields: ['firstDate'], show: (v, { firstDate }) => firstDate && v.date(firstDate) },
  lastDate: {
    fields: ['lastDate'],
    show: (v, { lastDate }) => (lastDate ? v.date(lastDate) : v.say('None', '不設限期', '不设期限')),
  },
} satisfies Record<string, { fields: (keyof ClassArrangement)[]; show(v: Voice, named: Named): string | Lines | null }>;
type Aspect = keyof typeof ASPECTS;

interface Comparison {
  before: Named;
  now: ClassFacts;
  aspects: Aspect[];
  hasNewLink: boolean;
}

function differing(...recorded: [RecordedArrangement, RecordedArrangement]): Aspect[] {
  const [one, other] = recorded
    .map(arrangementIn)
    .map(({ meetings, ...rest }) => ({ ...rest, meetings: inWeekOrder(meetings).map(weekMinute).join() }));
  return (Object.keys(ASPECTS) as Aspect[]).filter((aspect) =>
    ASPECTS[aspect].fields.some((field) => one?.[field] !== other?.[field]),
  );
}

/** Sets the old beside what holds now, so that a mail which was delayed past a second change is still true. */
async function compare(
  { before, after, hasNewLink = false }: Change,
  now: ClassFacts,
  { database }: MailTools,
): Promise<Comparison | undefined> {
  const aspects = differing(before, after).filter((aspect) => differing(before, now).includes(aspect));
  if (aspects.length === 0 && !hasNewLink) return undefined;
  const old = arrangementIn(before);
  const room = db.selectFrom('rooms').where('id', 'is not distinct from', old.roomId);
  const { typeName, ...names } = await database.one(
    db.selectNoFrom((eb) => [
      eb.selectFrom('class_types').select('name').where('id', '=', before.classTypeId).as('typeName'),
      room.select('name').as('roomName'),
      room.select('address').as('roomAddress'),
      eb.selectFrom('tutors').select('name').where('id', 'is not distinct from', before.tutorId).as('tutorName'),
    ]),
  );
  const classTypeName = typeName ?? '';
  const className = now.className === now.classTypeName ? classTypeName : now.className;
  return { before: { ...old, ...names, className, classTypeName }, now, aspects, hasNewLink };
}

function changeOf({ before, after, fields }: EventPayloads['class.changed']): Change {
  return { before, after, hasNewLink: fields.includes('meetingLink') };
}

function linkBlocks(v: Voice, { now, hasNewLink }: Comparison): Maybe<Block>[] {
  if (!hasNewLink) return [];
  if (!now.meetingLink)
    return [
      notice(v.say('The old lesson link is no longer used.', '原有的上課連結已停用。', '原来的上课链接已停用。')),
    ];
  return [
    notice(
      v.say(
        'The lesson link is new. Please use the one below.',
        '上課連結已更改，請使用以下連結。',
        '上课链接已更改，请使用以下链接。',
      ),
    ),
    facts([meetingFact(v, now.meetingLink)]),
  ];
}

function comparisonBlock(v: Voice, { before, now, aspects }: Comparison): Maybe<Block> {
  if (aspects.length === 0) return undefined;
  const show = (aspect: Aspect, named: Named): Lines =>
    [ASPECTS[aspect].show(v, named) ?? label(v, 'undecided')].flat();
  return {
    type: 'comparison',
    columns: [label(v, 'before'), label(v, 'after')],
    differences: aspects.map((aspect) => ({
      label: label(v, aspect),
      before: show(aspect, before),
      after: show(aspect, now),
    })),
  };
}

function changeLines(v: Voice, { now, aspects, hasNewLink }: Comparison): Maybe<string>[] {
  const shown = (aspect: Aspect): string => v.join([ASPECTS[aspect].show(v, now) ?? label(v, 'undecided')].flat());
  return [
    ...aspects.map((aspect) => v.labelled(label(v, aspect), shown(aspect))),
    hasNewLink && v.labelled(label(v, 'meetingLink'), now.meetingLink ?? v.say('no longer used', '已停用', '已停用')),
  ];
}

/** Before they next come, at the old time or the new. A new last date can wait. */
function dueAtOf(v: Voice, { before, now, aspects, hasNewLink }: Comparison): Date | null {
  const canWait = !hasNewLink && aspects.every((aspect) => aspect === 'lastDate');
  return canWait ? null : v.nextMeeting([...before.meetings, ...now.meetings]);
}

function subjectOf(v: Voice, { before }: Comparison): string {
  const title = classTitle(v, before);
  return v.say(`Class changed: ${title}`, `課程變動：${title}`, `课程变动：${title}`);
}

const SAMPLE: Comparison = {
  before: { ...SAMPLE_PLACE, meetings: [{ weekday: 4, startMinute: 18 * 60 }], tutorName: 'Sample Tutor 2' },
  now: SAMPLE_PLACE,
  aspects: ['weekly', 'tutor'],
  hasNewLink: false,
};

export const classChanged = defineMail<Seat & Comparison, Change>({
  kind: 'class_changed',
  audience: 'account',
  topic: 'change',
  on: {
    async 'class.changed'({ payload }, tools) {
      const change = changeOf(payload);
      const isRearranged = differing(change.before, change.after).length > 0;
      const owed = async (status: 'enrolled' | 'offered', facts: Change): Promise<Owed<Change>[]> =>
        isRearranged || facts.hasNewLink
          ? (await placesIn(payload.classId, [status], tools)).map((place) => ({ ...about(place), facts }))
          : [];
      // The link is for members alone.
      return [...(await owed('enrolled', change)), ...(await owed('offered', { ...change, hasNewLink: false }))];
    },
  },
  async load({ enrollmentId, facts: change }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled', 'offered'], tools);
    const comparison = place && (await compare(change, place, tools));
    return place && comparison && { ...comparison, place, schedule: await readSchedule(enrollmentId, tools) };
  },
  write({ place: { learnerName }, schedule, ...comparison }, v) {
    const next = schedule.lessonToday ?? schedule.firstLesson;
    const nextLabel = v.say('Next lesson', '下一堂', '下一节课');
    const [title, whom] = [classTitle(v, comparison.before), v.whom(learnerName)];
    return {
      subject: subjectOf(v, comparison),
      heading: v.say('Your class has changed', '你的課程有變動', '你的课程有变动'),
      short: [
        v.say(`${title} has changed.`, `${title}有變動。`, `${title}有变动。`),
        ...changeLines(v, comparison),
        next && v.labelled(nextLabel, v.whenInline(next)),
      ],
      dueAt: dueAtOf(v, comparison),
      blocks: [
        text(
          v.say(
            `We have made a change to ${title}. The seat is still kept for ${whom}. If the change does not suit you, you can leave in My Classes.`,
            `${title}有以下變動，${whom}的學位維持不變。如新安排不合適，可在「我的課程」退出。`,
            `${title}有以下变动，${whom}的名额保持不变。如新安排不合适，可在“我的课程”退出。`,
          ),
        ),
        comparisonBlock(v, comparison),
        ...linkBlocks(v, comparison),
        next && facts([fact(nextLabel, v.when(next))]),
        myClassesButton(v),
        ...calendarBlocks(v, schedule),
      ],
      calendar: schedule.file,
    };
  },
  sample: { ...SAMPLE_SEAT, ...SAMPLE },
});

function introFor(v: Voice, title: string, isTheirs: boolean, { aspects }: Comparison): string {
  if (!isTheirs) return v.say(`You no longer teach ${title}.`, `你不再任教${title}。`, `你不再任教${title}。`);
  return aspects.includes('tutor') || aspects.includes('weekly')
    ? v.say(`You now teach ${title}.`, `你現時任教${title}。`, `你现在任教${title}。`)
    : v.say(`We have made a change to ${title}.`, `${title}有以下變動。`, `${title}有以下变动。`);
}

export const tutorClassChanged = defineMail<Comparison & { isTheirs: boolean }, Change>({
  kind: 'tutor_class_changed',
  audience: 'tutor',
  topic: 'change',
  on: {
    async 'class.changed'({ payload }, tools) {
      const { classId, before, after } = payload;
      const change = changeOf(payload);
      if (differing(before, after).length === 0 && !change.hasNewLink) return [];
      if ((await readClass(classId, tools))?.classStatus !== 'active') return [];
      return [...new Set(present([before.tutorId, after.tutorId]))].map((tutorId) => ({
        tutorId,
        classId,
        facts: change,
      }));
    },
  },
  async load({ classId, tutorId, facts: change }, tools) {
    const now = await readClass(classId, tools);
    const comparison = now?.classStatus === 'active' && (await compare(change, now, tools));
    const isTheirs = now?.tutorId === tutorId;
    return comparison && { ...comparison, hasNewLink: comparison.hasNewLink && isTheirs, isTheirs };
  },
  write({ isTheirs, ...comparison }, v) {
    const title = classTitle(v, isTheirs ? comparison.now : comparison.before);
    return {
      subject: subjectOf(v, comparison),
      heading: v.say('Your timetable has changed', '你的時間表有變動', '你的课表有变动'),
      short: [introFor(v, title, isTheirs, comparison), ...(isTheirs ? changeLines(v, comparison) : [])],
      dueAt: dueAtOf(v, comparison),
      blocks: [
        text(introFor(v, title, isTheirs, comparison)),
        comparisonBlock(v, comparison),
        ...linkBlocks(v, comparison),
        isTheirs &&
          !comparison.aspects.includes('weekly') &&
          facts([fact(label(v, 'weekly'), v.meetings(comparison.now.meetings))]),
      ],
    };
  },
  sample: { ...SAMPLE, isTheirs: true },
});
