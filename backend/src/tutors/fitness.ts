/** Whether a tutor suits a lesson. A clash with their other lessons is the timetable's to find. */
import { accepting, isOnGrid, type Grid } from '../contract/marks.ts';
import type { Language } from '../contract/tracks.ts';
import type { TutorView } from '../contract/tutors.ts';
import type { Slot } from '../contract/week.ts';
import { slotWords } from '../contract/wording.ts';
import { currentLocale, say } from '../platform/wording.ts';

export type TutorProfile = Pick<TutorView, 'name' | 'isActive' | 'languages' | 'availability' | 'maxClasses'> & {
  gridLastMinute: number;
};

/** What is left out is not checked. */
export interface Teaching {
  language?: Language;
  time?: Slot & { lessonMinutes: number; grid: Grid };
  /** How many weekly classes the tutor would have, this one included. */
  weeklyClasses?: number;
}

export interface Misfit {
  kind: 'inactive' | 'language' | 'hours' | 'load';
  sentence: string;
}

export function misfitsOf(tutor: TutorProfile, { language, time, weeklyClasses = 0 }: Teaching): Misfit[] {
  const { name, maxClasses } = tutor;
  const misfits: Misfit[] = [];
  const add = (kind: Misfit['kind'], ...words: [string, string, string]): void =>
    void misfits.push({ kind, sentence: say(...words) });

  if (!tutor.isActive) add('inactive', `${name} is no longer teaching`, `${name}已停止任教`, `${name}已停止任教`);
  if (language && !tutor.languages.includes(language)) {
    const taught = language === 'mandarin' ? say('Mandarin', '普通話', '普通话') : say('Cantonese', '廣東話', '粤语');
    add('language', `${name} does not teach ${taught}`, `${name}不教${taught}`, `${name}不教${taught}`);
  }
  if (time && isOutsideHours(tutor, time)) {
    const when = slotWords(time, currentLocale());
    add(
      'hours',
      `${when} is outside ${name}’s hours`,
      `${when}不在${name}的可授課時間內`,
      `${when}不在${name}的可授课时间内`,
    );
  }
  if (weeklyClasses > maxClasses) {
    add(
      'load',
      `${name} would have ${weeklyClasses} weekly ${weeklyClasses === 1 ? 'class' : 'classes'}, over their limit of ${maxClasses}`,
      `${name}每週將有 ${weeklyClasses} 班，超出 ${maxClasses} 班的上限`,
      `${name}每周将有 ${weeklyClasses} 个班，超出 ${maxClasses} 个班的上限`,
    );
  }
  return misfits;
}

/** Nothing is known of a tutor who has given no hours, nor of a time that cannot be marked. */
function isOutsideHours(
  { availability: marks, gridLastMinute }: TutorProfile,
  time: Required<Teaching>['time'],
): boolean {
  return (
    marks.length > 0 && isOnGrid(time.grid, time) && !accepting({ marks, gridLastMinute }, time.lessonMinutes)(time)
  );
}
