import { uniq } from 'es-toolkit/array';
import { courseWords, monthWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import type { Reckoning, School } from '../owing/reckoning.ts';

/** What a run leaves unbilled, and why. */
export function warningsOf(
  { startMonth, classes }: School,
  month: string,
  { unpricedClassIds, prepaidClassIds }: Omit<Reckoning, 'fees' | 'bills'>,
): string[] {
  const start = monthWords(startMonth, currentLocale());
  if (month < startMonth)
    return [
      say(
        `Billing starts in ${start}, so earlier months owe nothing`,
        `收費由${start}開始，之前的月份不收費`,
        `收费从${start}开始，之前的月份不收费`,
      ),
    ];
  const courseOf = (classId: string): string => courseWords(classes.get(classId)?.name ?? '', currentLocale());
  const unpriced = unpricedClassIds.map((classId) => {
    const course = courseOf(classId);
    return classes.get(classId)?.price
      ? say(
          `A class of ${course} is not billed: its price per term needs both dates`,
          `${course}有一班未能收費：按學期收費須有開始及結束日期`,
          `${course}有一个班无法收费：按学期收费须有开始和结束日期`,
        )
      : say(
          `A class of ${course} has no price, and is not billed`,
          `${course}有一班未設學費，不會收費`,
          `${course}有一个班未设学费，不会收费`,
        );
  });
  const prepaid = prepaidClassIds
    .map(courseOf)
    .map((course) =>
      say(
        `A term of ${course} fell due before billing started. Give a discount yourself to a member who leaves it, moves or loses a lesson`,
        `${course}有一個學期的學費在開始發單前已到期。如有學員退出、轉班或少上課，請自行加入扣減`,
        `${course}有一个学期的学费在开始开单前已到期。如有学员退出、转班或少上课，请自行添加扣减`,
      ),
    );
  return uniq([...unpriced, ...prepaid]);
}
