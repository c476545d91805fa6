import { uniq } from 'es-toolkit/array';
import type { UnknownValue } from '../../contract/imports.ts';
import { LIMITS } from '../../contract/limits.ts';
import { DEFAULT_GRID, halfHoursOf } from '../../contract/marks.ts';
import { COLUMNS, type Column } from '../../contract/spreadsheets.ts';
import { DAYS, weekdayOf } from '../../contract/week.ts';
import { clockWords, dayWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import type { Entry } from '../files/entries.ts';
import { LEVEL_LABELS, sayLanguage } from '../cells/levels.ts';
import { folded } from '../cells/text.ts';
import type { Course } from './school.ts';

const MOST_LISTED = 50;

/** In the reader's language, which the import reads too. */
function choicesFor(courses: Course[]): Partial<Record<Column, string[]>> {
  const ages = say('Kindergarten Primary Secondary Adult', '幼稚園 小學 中學 成人', '幼儿园 小学 中学 成人').split(' ');
  return {
    course: courses.map(({ name }) => name),
    level: uniq([...courses.flatMap(({ levels }) => levels.map(({ name }) => name)), ...LEVEL_LABELS]),
    day: DAYS.map((day) => dayWords(weekdayOf(day), currentLocale())),
    time: halfHoursOf(DEFAULT_GRID).map((minute) => clockWords(minute, currentLocale())),
    age: ages,
    classAge: ages,
    visibility: say('Public Unlisted Private', '公開 不列出 私人', '公开 不列出 私人').split(' '),
    courseLanguage: [sayLanguage('mandarin'), sayLanguage('cantonese')],
  };
}

/** What staff can map once for all rows: a value outside its column's choices, or any bad value that is repeated. */
export function unknownValuesIn(entries: Entry[], courses: Course[]): UnknownValue[] {
  const choices = choicesFor(courses);
  return COLUMNS.filter((column) => column !== 'remarks')
    .flatMap((column) => {
      const values = entries.flatMap(({ unknown }) => unknown?.[column] ?? []);
      return Array.from(Map.groupBy(values, folded).values(), (same) => ({
        column,
        value: same[0] ?? '',
        rows: same.length,
        choices: choices[column] ?? [],
      }));
    })
    .filter(({ column, value, rows }) => value.length <= LIMITS.name && (column in choices || rows > 1))
    .toSorted((one, other) => other.rows - one.rows)
    .slice(0, MOST_LISTED);
}
