import type { ClassArrangement } from '../../classes/events.ts';
import type { LessonChange } from '../../classes/lessons/events.ts';
import { dayOf, timeLabel } from '../../contract/week.ts';
import { counted, inWords, listed, type Sentences, type Wording } from './wording.ts';

const FIELD_NAMES: Record<string, string> = {
  classTypeId: 'class type',
  weekday: 'day',
  startMinute: 'time',
  lessonMinutes: 'lesson length',
  tutorId: 'tutor',
  totalSpots: 'maximum students',
  track: 'level',
};

/** The fields whose old and new values an event keeps. */
function valuesOf(arrangement: ClassArrangement, say: Wording): Record<string, string> {
  const { classTypeId, weekday, startMinute, lessonMinutes, tutorId, firstDate, lastDate } = arrangement;
  return {
    classTypeId: say.name(classTypeId),
    weekday: dayOf(weekday),
    startMinute: timeLabel(startMinute),
    lessonMinutes: `${lessonMinutes} minutes`,
    tutorId: tutorId ? say.name(tutorId) : 'none',
    firstDate: firstDate ? say.date(firstDate) : 'none',
    lastDate: lastDate ? say.date(lastDate) : 'none',
  };
}

function lesson(
  outcome: (after: LessonChange['after'], say: Wording) => string,
): (event: { changes: LessonChange[] }, say: Wording) => string {
  return ({ changes }, say) =>
    changes
      .map(({ before, after }) => `The lesson on ${say.moment((before ?? after).startsAt)} ${outcome(after, say)}`)
      .join('; ');
}

export const CLASS_SENTENCES: Sentences = {
  'class.created': () => 'The class was created',
  'class.imported': () => 'The class was imported',
  'class.changed': ({ fields, before, after }, say) => {
    const [from, to] = [valuesOf(before, say), valuesOf(after, say)];
    const changes = fields.map((field) => {
      const name = FIELD_NAMES[field] ?? inWords(field);
      return field in from ? `the ${name} from ${from[field]} to ${to[field]}` : `the ${name}`;
    });
    return `Changed ${listed(changes)}`;
  },
  'class.activated': () => 'The class reached its minimum and became active',
  'class.cancelled': ({ reason }) => `The class was cancelled: ${reason}`,
  'class.dissolved': () => 'The class was called off, as too few accepted',
  'class.reactivated': () => 'The class was reactivated',
  'class.completed': () => 'The class finished',
  'class.deleted': () => 'The class was deleted',
  'class.contacted': ({ families }) => `A message was sent to ${counted(families, 'family', 'families')}`,
  'proposal.approved': ({ isNewClass, isAutomatic }) =>
    `A proposal to ${isNewClass ? 'form' : 'fill seats in'} this class was approved${isAutomatic ? ' automatically' : ''}`,

  'lesson.cancelled': lesson(() => 'was cancelled'),
  'lesson.restored': lesson(() => 'was restored'),
  'lesson.added': lesson(() => 'was added as a make-up'),
  'lesson.moved': lesson(({ startsAt }, say) => `was moved to ${say.moment(startsAt)}`),
  'lesson.tutor_changed': lesson(({ tutorId }, say) =>
    tutorId ? `was given to ${say.name(tutorId)}` : 'lost its tutor',
  ),
  'closure.opted_out': () => 'The class was set to meet despite a closure',
  'closure.opted_in': () => 'The class was set to follow a closure again',
  'closure.applied': ({ closureNames, cancelled, restored }) => {
    const effects = [
      cancelled > 0 && `${counted(cancelled, 'lesson')} cancelled`,
      restored > 0 && `${counted(restored, 'lesson')} restored`,
    ];
    return `${listed(closureNames) || 'A closure'}: ${effects.filter(Boolean).join(', ')}`;
  },
  'attendance.marked': ({ startsAt }, say) => `Attendance was taken for ${say.moment(startsAt)}`,
};
