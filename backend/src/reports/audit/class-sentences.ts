import { arrangementIn, type RecordedArrangement } from '../../classes/events.ts';
import type { LessonChange } from '../../classes/lessons/events.ts';
import type { CancelReason } from '../../contract/choices.ts';
import { clockWords, dayWords, meetingsWords, roomWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { counted, fieldName, fixed, listed, shortDate, type Names, type Sentences } from './wording.ts';

const REASONS: Record<CancelReason, [traditional: string, simplified: string]> = {
  'Insufficient enrollment': ['報名人數不足', '报名人数不足'],
  'Instructor unavailable': ['導師未能授課', '导师无法授课'],
  'Scheduling conflict': ['時間衝突', '时间冲突'],
  'Technical issues': ['技術問題', '技术问题'],
  Other: ['其他', '其他'],
};

function placeOf(roomId: string | null | undefined, names: Names): string {
  return roomWords(roomId ? names.of(roomId) : null, currentLocale());
}

/** The fields whose old and new values an event keeps. */
function valuesOf(recorded: RecordedArrangement, names: Names): Record<string, string> {
  const { classTypeId, weekday, startMinute, meetings, lessonMinutes, tutorId, roomId, firstDate, lastDate } =
    arrangementIn(recorded);
  const none = say('none', '未定', '未定');
  return {
    classTypeId: names.course(classTypeId),
    weekday: dayWords(weekday, currentLocale()),
    startMinute: clockWords(startMinute, currentLocale()),
    lessonMinutes: `${lessonMinutes} ${say('minutes', '分鐘', '分钟')}`,
    meetings: meetingsWords(meetings, currentLocale()),
    roomId: placeOf(roomId, names),
    tutorId: tutorId ? names.of(tutorId) : none,
    firstDate: firstDate ? shortDate(firstDate) : none,
    lastDate: lastDate ? shortDate(lastDate) : none,
  };
}

function outcomeOf({ before, after }: LessonChange, names: Names): string {
  if (!before) return say('was added as a make-up', '已加為補課', '已加为补课');
  if (after.isCancelled) {
    const why = after.closureName
      ? say(` (${after.closureName})`, `（${after.closureName}）`, `（${after.closureName}）`)
      : '';
    return say('was cancelled', '已取消', '已取消') + why;
  }
  const [when, tutor] = [names.moment(after.startsAt), after.tutorId && names.of(after.tutorId)];
  if (before.startsAt !== after.startsAt) return say(`was moved to ${when}`, `已改至${when}`, `已改至${when}`);
  if (before.isCancelled) return say('was restored', '已恢復', '已恢复');
  if (before.roomId !== after.roomId) {
    const place = placeOf(after.roomId, names);
    return say(`changed its place to ${place}`, `地點改為${place}`, `地点改为${place}`);
  }
  if (before.tutorId === after.tutorId) return say('was changed', '已更改', '已更改');
  if (!tutor) return say('lost its tutor', '暫無導師', '暂无导师');
  return say(`was given to ${tutor}`, `改由${tutor}任教`, `改由${tutor}任教`);
}

function lessons({ changes }: { changes: LessonChange[] }, names: Names): string {
  const sentences = changes.map((change) => {
    const [when, outcome] = [names.moment((change.before ?? change.after).startsAt), outcomeOf(change, names)];
    return say(`The lesson on ${when} ${outcome}`, `${when}的課堂${outcome}`, `${when}的课${outcome}`);
  });
  return sentences.join(say('; ', '；', '；'));
}

const optedOut = fixed(
  'The class was set to meet despite a closure',
  '此班在停課期間照常上課',
  '本班在停课期间照常上课',
);
const optedIn = fixed('The class was set to follow a closure again', '此班改回跟隨停課安排', '本班改回跟随停课安排');

export const CLASS_SENTENCES = {
  'class.created': fixed('The class was created', '已開設此班', '已开设本班'),
  'class.imported': fixed('The class was imported', '已匯入此班', '已导入本班'),
  'class.changed': ({ fields, before, after }, names) => {
    const [from, to] = [valuesOf(before, names), valuesOf(after, names)];
    const changes = fields.map((field) => {
      const name = fieldName(field === 'name' ? 'className' : field);
      if (!(field in from)) return say(`the ${name}`, name, name);
      const chinese = `${name}（${from[field]} → ${to[field]}）`;
      return say(`the ${name} from ${from[field]} to ${to[field]}`, chinese, chinese);
    });
    return say('Changed ', '已更改', '已更改') + listed(changes);
  },
  'class.activated': fixed(
    'The class reached its minimum and became active',
    '此班已達最低人數，正式開班',
    '本班已达最低人数，正式开班',
  ),
  'class.cancelled': ({ reason }) =>
    say('The class was cancelled: ', '此班已取消：', '本班已取消：') + say(reason, ...REASONS[reason]),
  'class.dissolved': fixed(
    'The class was called off, as too few accepted',
    '接受的人數不足，未能開班',
    '接受的人数不足，未能开班',
  ),
  'class.reactivated': fixed('The class was reactivated', '此班已重開', '本班已重开'),
  'class.completed': fixed('The class finished', '此班已完結', '本班已结课'),
  'class.deleted': fixed('The class was deleted', '此班已刪除', '本班已删除'),
  'class.contacted': ({ families }) =>
    say(
      `A message was sent to ${counted(families, 'family', 'families')}`,
      `已向 ${families} 個家庭發出訊息`,
      `已向 ${families} 个家庭发送消息`,
    ),
  'proposal.approved': ({ isNewClass, isAutomatic }) =>
    say(
      `A proposal to ${isNewClass ? 'form' : 'fill seats in'} this class was approved${isAutomatic ? ' automatically' : ''}`,
      `${isNewClass ? '開班' : '插班'}建議已${isAutomatic ? '自動' : ''}批准`,
      `${isNewClass ? '开班' : '插班'}建议已${isAutomatic ? '自动' : ''}批准`,
    ),

  'lessons.changed': lessons,
  'lesson.cancelled': lessons,
  'lesson.restored': lessons,
  'lesson.added': lessons,
  'lesson.moved': lessons,
  'lesson.tutor_changed': lessons,
  'closure.opt_out_changed': (event, names) => (event.isOptedOut ? optedOut : optedIn)(event, names),
  'closure.opted_out': optedOut,
  'closure.opted_in': optedIn,
  'closure.applied': ({ closureNames, cancelled, restored }) => {
    const effects = [
      cancelled > 0 &&
        say(`${counted(cancelled, 'lesson')} cancelled`, `取消 ${cancelled} 堂`, `取消 ${cancelled} 节课`),
      restored > 0 && say(`${counted(restored, 'lesson')} restored`, `恢復 ${restored} 堂`, `恢复 ${restored} 节课`),
    ];
    const closure = listed(closureNames) || say('A closure', '停課', '停课');
    return closure + say(': ', '：', '：') + effects.filter(Boolean).join(say(', ', '，', '，'));
  },
  'attendance.marked': ({ startsAt }, names) => {
    const when = names.moment(startsAt);
    return say(`Attendance was taken for ${when}`, `已為${when}的課堂點名`, `已为${when}的课点名`);
  },
} satisfies Partial<Sentences>;
