import { fillMessage } from '../../contract/messages.ts';
import { dateWords } from '../../contract/wording.ts';
import type { EventName, EventPayloads } from '../../platform/events/events.ts';
import { currentLocale, say } from '../../platform/wording.ts';

/** Turns the ids and instants that an event holds into words. */
export interface Names {
  /** A learner, a tutor or a room. */
  of: (id: string) => string;
  course: (id: string) => string;
  class: (id: string) => string;
  moment: (instant: string) => string;
  money: (cents: number) => string;
}

export type Phrase = [english: string, traditional: string, simplified: string];
export type Sentence<Payload> = (payload: Payload, names: Names) => string;

/** A payload with one of these keys files its event in somebody's trail, so that event must have a sentence. */
export type Sentences = {
  [
    Name in EventName as keyof EventPayloads[Name] & ('userId' | 'learnerId' | 'classId') extends never ? never : Name
  ]: Sentence<EventPayloads[Name]>;
};

type Subjects = Partial<
  Record<
    'userId' | 'learnerId' | 'tutorId' | 'classId' | 'fromClassId' | 'classTypeId' | 'startsAt' | 'expiresOn' | 'kind',
    string
  >
>;

/** A fixed sentence, which may name the event's {learner}, {tutor}, {class}, {fromClass}, {course}, {when}, {expiry} and a guest's {kind}. */
export function fixed(...phrase: Phrase): Sentence<Subjects> {
  return (
    { learnerId = '', tutorId = '', classId = '', fromClassId = '', classTypeId = '', startsAt, expiresOn, kind },
    names,
  ) =>
    fillMessage(say(...phrase), {
      learner: names.of(learnerId),
      tutor: names.of(tutorId),
      class: names.class(classId),
      fromClass: names.class(fromClassId),
      course: names.course(classTypeId),
      when: startsAt ? names.moment(startsAt) : '',
      expiry: expiresOn ? shortDate(expiresOn) : '',
      kind: kind === 'trial' ? say('trial', '試堂', '试听') : say('make-up', '補課', '补课'),
    });
}

export function listed(words: string[]): string {
  return new Intl.ListFormat(currentLocale() === 'en' ? 'en-GB' : currentLocale()).format(words);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const FIELDS: Record<string, Phrase> = {
  classTypeId: ['class type', '課程', '课程'],
  weekday: ['day', '上課日', '上课日'],
  startMinute: ['time', '時間', '时间'],
  lessonMinutes: ['lesson length', '每堂時間', '每节时长'],
  tutorId: ['tutor', '導師', '导师'],
  meetings: ['meetings', '上課時段', '上课时段'],
  roomId: ['room', '課室', '教室'],
  visibility: ['visibility', '公開程度', '可见范围'],
  allowsTrials: ['trials', '試堂', '试听'],
  termId: ['term', '學期', '学期'],
  className: ['name', '班名', '班名'],
  totalSpots: ['maximum students', '人數上限', '人数上限'],
  track: ['level', '程度', '水平'],
  firstDate: ['first date', '開課日期', '开课日期'],
  lastDate: ['last date', '完結日期', '结课日期'],
  meetingLink: ['meeting link', '上課連結', '上课链接'],
  price: ['price', '學費', '学费'],
  feeNote: ['fee note', '學費說明', '学费说明'],
  name: ['name', '姓名', '姓名'],
  email: ['email', '電郵地址', '邮箱地址'],
  phone: ['phone', '電話', '电话'],
  guardian: ['second guardian', '第二監護人', '第二监护人'],
  prefs: ['preferences', '偏好設定', '偏好设置'],
  ageBand: ['age band', '年齡組別', '年龄组'],
  alert: ['alert', '注意事項', '注意事项'],
};

export function fieldName(field: string): string {
  return say(...(FIELDS[field] ?? (['details', '資料', '资料'] satisfies Phrase)));
}

const SHORT_DATES = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', dateStyle: 'medium' });

/** "2 Mar 2027" or 2027年3月2日 */
export function shortDate(date: string): string {
  return currentLocale() === 'en' ? SHORT_DATES.format(new Date(date)) : dateWords(date, currentLocale());
}
