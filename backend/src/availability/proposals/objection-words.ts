/** What stands against a proposal, in words for staff. */
import type { RequestStatus } from '../../contract/availability.ts';
import { dayAndTime, type Slot } from '../../contract/week.ts';
import { slotWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import type { Violation } from '../matching/index.ts';

export interface Objection {
  sentence: string;
  /** The field of the edit form that it concerns. */
  field: 'learnerIds' | 'tutorId' | 'time';
}

export interface Member {
  name: string;
  status: RequestStatus;
}

type Words = [english: string, traditional: string, simplified: string];

export function listOfNames(people: readonly { name: string }[]): string {
  return new Intl.ListFormat(say('en-GB', 'zh-HK', 'zh-CN')).format(people.map(({ name }) => name));
}

export function paragraphOf(sentences: Iterable<string>): string {
  return Array.from(sentences, (sentence) => sentence + say('.', '。', '。')).join(say(' ', '', ''));
}

export function departureOf(member: Member | undefined): string {
  if (!member) return say('A learner was removed by their family', '有學員已被其家庭移除', '有学员已被其家庭移除');
  const { name, status } = member;
  const taken: Words = [`${name} was taken by another class`, `${name}已編入另一班`, `${name}已编入另一个班`];
  const words: Record<RequestStatus, Words> = {
    waiting: [`${name} is now in another proposal`, `${name}已在另一個開班建議中`, `${name}已在另一个开班建议中`],
    offered: taken,
    placed: taken,
    paused: [
      `${name} is paused after two unanswered offers`,
      `${name}兩次未回覆邀請，已暫停配對`,
      `${name}两次未回复邀请，已暂停配对`,
    ],
    withdrawn: [`${name} has withdrawn`, `${name}已撤回登記`, `${name}已撤回登记`],
  };
  return say(...words[status]);
}

export function objectionTo(
  violation: Violation,
  slot: Slot,
  member: Member | undefined,
  tutorName?: string,
): Objection {
  const { day, time } = dayAndTime(slot);
  const when = currentLocale() === 'en' ? `${day} at ${time}` : slotWords(slot, currentLocale());
  const name = 'tutor' in violation ? (tutorName ?? say('The tutor', '該導師', '该导师')) : member?.name;
  const limit = 'limit' in violation ? violation.limit : 0;
  const ofLearners = (...words: Words): Objection => ({ sentence: say(...words), field: 'learnerIds' });
  const ofTutor = (...words: Words): Objection => ({ sentence: say(...words), field: 'tutorId' });
  const ofPerson = 'tutor' in violation ? ofTutor : ofLearners;
  switch (violation.kind) {
    case 'unknown_request':
    case 'placed_twice':
      return { sentence: departureOf(member), field: 'learnerIds' };
    case 'wrong_track':
      return ofLearners(
        `${name} is waiting for another level`,
        `${name}正等候另一程度的班`,
        `${name}正在等另一水平的班`,
      );
    case 'student_not_free':
    case 'tutor_not_free':
      return ofPerson(`${name} is not free on ${when}`, `${name}在${when}沒有空`, `${name}在${when}没有空`);
    case 'student_clash':
    case 'tutor_clash':
      return ofPerson(
        `${name} has another class or proposal on ${when}`,
        `${name}在${when}已有其他班別或開班建議`,
        `${name}在${when}已有其他班级或开班建议`,
      );
    case 'declined':
      return ofLearners(`${name} has already turned down ${when}`, `${name}已婉拒${when}`, `${name}已谢绝${when}`);
    case 'too_small':
      return limit > 1
        ? ofLearners(
            `A class needs at least ${limit} learners`,
            `每班最少要有 ${limit} 名學員`,
            `每班至少要有 ${limit} 名学员`,
          )
        : ofLearners('Nobody is left to offer a seat', '已沒有可邀請的學員', '已没有可邀请的学员');
    case 'too_large':
      return ofLearners(`There is room for only ${limit}`, `只有 ${limit} 個學位`, `只有 ${limit} 个名额`);
    case 'dismissed':
      return ofLearners(
        'These learners are in a proposal that was dismissed',
        '這些學員所在的開班建議已被否決',
        '这些学员所在的开班建议已被否决',
      );
    case 'no_tutor':
      return ofTutor('This class type needs a tutor', '這個課程必須有導師', '这个课程必须有导师');
    case 'no_room':
      return {
        sentence: say(`No room is free on ${when}`, `${when}沒有空置的課室`, `${when}没有空闲的教室`),
        field: 'time',
      };
    case 'unknown_tutor':
      return ofTutor(`${name} is no longer teaching`, `${name}已停止任教`, `${name}已停止任教`);
    case 'wrong_course':
      return ofTutor(`${name} does not teach this language`, `${name}不教這種語言`, `${name}不教这种语言`);
    case 'tutor_overloaded':
      return ofTutor(
        `${name} has reached their limit of weekly classes`,
        `${name}每週班數已達上限`,
        `${name}每周班数已达上限`,
      );
    case 'unknown_course':
    case 'unknown_class':
      return {
        sentence: say(
          'The class has changed, ended or gained a waitlist',
          '該班已更改、已結束或已有人候補',
          '该班已更改、已结束或已有人候补',
        ),
        field: 'time',
      };
  }
}
