import { DEFAULT_LESSON_MINUTES } from '../../contract/week.ts';
import type { Entry } from '../files/entries.ts';
import { languageOf } from '../cells/levels.ts';
import { RowError, folded, quoted } from '../cells/text.ts';
import { newId, type Course } from './school.ts';
import type { Verdict } from './verdict.ts';

const MOST_NEW_COURSES = 200;
const MOST_NAMED = 10;

/** Finds the class type that a row's Course means. */
export class CourseBook {
  readonly added: Course[] = [];
  private readonly byName: Map<string, Course[]>;
  readonly active: Course[];

  constructor(courses: Course[]) {
    this.byName = Map.groupBy(courses, ({ name }) => folded(name));
    this.active = courses.filter(({ isActive }) => isActive);
  }

  find(entry: Entry, verdict: Verdict): Course | undefined {
    const { course: name, courseLanguage } = entry;
    if (!name) return undefined;
    let course = this.named(name) ?? (courseLanguage ? undefined : this.ofLanguageNamed(name));
    // Only on request: a misspelt name would otherwise become a course on the public site.
    if (!course && courseLanguage && this.added.length < MOST_NEW_COURSES) {
      course = {
        id: newId(),
        name,
        language: courseLanguage,
        isActive: true,
        lessonMinutes: DEFAULT_LESSON_MINUTES,
        levels: [],
      };
      this.added.push(course);
      this.byName.set(folded(name), [course]);
      verdict.changes.push('course_added');
    }
    if (!course) {
      entry.unknown = { course: name };
      const names = this.active
        .slice(0, MOST_NAMED)
        .map((each) => each.name)
        .join(', ');
      throw new RowError(
        `Course: ${quoted(name)} is not a class type. Use one of yours (${names}), or add it in Settings.`,
        `課程：沒有 ${quoted(name)} 這個課程。請用現有的（${names}），或在設定中新增。`,
        `课程：没有 ${quoted(name)} 这个课程。请用现有的（${names}），或在设置中添加。`,
      );
    }
    return course;
  }

  /** For a new class or request. What a course already has can be named whatever became of the course. */
  refuseClosed({ name, isActive }: Course): void {
    if (!isActive)
      throw new RowError(
        `Course: ${name} is archived, and takes no new classes or requests.`,
        `課程：${name} 已封存，不能新增班別或申請。`,
        `课程：${name} 已归档，不能添加班级或申请。`,
      );
    if ((this.byName.get(folded(name)) ?? []).filter((course) => course.isActive).length > 1) {
      throw new RowError(
        `Course: several class types are called ${name}. Rename one in Settings.`,
        `課程：有多個課程名為 ${name}。請在設定中改名。`,
        `课程：有多个课程名为 ${name}。请在设置中改名。`,
      );
    }
  }

  private named(name: string): Course | undefined {
    const courses = this.byName.get(folded(name));
    return courses?.find(({ isActive }) => isActive) ?? courses?.[0];
  }

  /** 普通話 is the course called Mandarin, or else the only one in that language. */
  private ofLanguageNamed(name: string): Course | undefined {
    const language = languageOf(name);
    const [only, another] = this.active.filter((course) => course.language === language);
    return language && (this.named(language) ?? (another ? undefined : only));
  }
}
