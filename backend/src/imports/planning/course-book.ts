import { capitalise } from '../../contract/tracks.ts';
import { DEFAULT_LESSON_MINUTES } from '../../contract/week.ts';
import type { Entry } from '../cells/entries.ts';
import { languageOf } from '../cells/levels.ts';
import { Fault, folded, quoted } from '../cells/text.ts';
import { newId, type Course } from './school.ts';
import type { Verdict } from './verdict.ts';

const MOST_NEW_COURSES = 200;
const MOST_NAMED = 10;

/** Finds the class type that a row's Course means. */
export class CourseBook {
  readonly added: Course[] = [];
  private readonly byName: Map<string, Course[]>;
  private readonly active: Course[];

  constructor(courses: Course[]) {
    this.byName = Map.groupBy(courses, ({ name }) => folded(name));
    this.active = courses.filter(({ isActive }) => isActive);
  }

  find({ course: name, courseLanguage, level }: Entry, verdict: Verdict): Course | undefined {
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
      };
      this.added.push(course);
      this.byName.set(folded(name), [course]);
      verdict.changes.push('course_added');
    }
    if (!course) {
      const names = this.active.slice(0, MOST_NAMED).map((each) => each.name);
      throw new Fault(
        `Course: ${quoted(name)} is not a class type. Use one of yours (${names.join(', ')}), or add it in Settings.`,
      );
    }
    if (level && level.language !== course.language) {
      throw new Fault(`Level: ${level.label} is not a ${capitalise(course.language)} level.`);
    }
    return course;
  }

  /** For a new class or request. What a course already has can be named whatever became of the course. */
  refuseClosed({ name, isActive }: Course): void {
    if (!isActive) throw new Fault(`Course: ${name} is archived, and takes no new classes or requests.`);
    if ((this.byName.get(folded(name)) ?? []).filter((course) => course.isActive).length > 1) {
      throw new Fault(`Course: several class types are called ${name}. Rename one in Settings.`);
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
