import { LIMITS } from '../../contract/limits.ts';
import { ownTrack, type AgeBand } from '../../contract/tracks.ts';
import { sameLabel } from '../../platform/names.ts';
import { quoted } from '../../platform/spreadsheets/sheet.ts';
import { say } from '../../platform/wording.ts';
import { builtInLevel, sayLanguage, type Level } from '../cells/levels.ts';
import { RowError } from '../cells/text.ts';
import type { Entry } from '../files/entries.ts';
import { refuseGarbled } from './names.ts';
import type { Course } from './school.ts';
import type { Verdict } from './verdict.ts';

export interface NewLevel {
  classTypeId: string;
  name: string;
  ageBands: AgeBand[];
}

/** Finds the level that a row means. A class type's own go before the built-in ones. */
export class LevelBook {
  readonly added: NewLevel[] = [];
  private readonly known = new Map<string, Level>();

  /** Only for a row that says whom it is for: a misspelt name would otherwise become a level on the public site. */
  addIfMissing({ level: name, levelAges: ageBands }: Entry, course: Course, verdict: Verdict): void {
    if (!name || !ageBands || course.levels.some((level) => sameLabel(level.name, name))) return;
    refuseGarbled('level', name);
    const most = LIMITS.levelsPerClassType;
    if (course.levels.length >= most)
      throw new RowError(
        `Level: a class type has ${most} levels at most.`,
        `程度：每個課程最多 ${most} 個程度。`,
        `程度：每个课程最多 ${most} 个级别。`,
      );
    course.levels.push({ name, ageBands });
    this.added.push({ classTypeId: course.id, name, ageBands });
    verdict.changes.push('level_added');
  }

  find(entry: Entry, course: Course): Level | undefined {
    const { level: text } = entry;
    if (!text) return undefined;
    const key = `${course.id} ${text}`;
    const level = this.known.get(key) ?? ownLevel(course, text) ?? builtInLevel(text);
    if (!level) {
      entry.unknown = { level: text };
      throw notALevel(text, course);
    }
    if (level.language !== course.language) {
      const language = sayLanguage(course.language);
      throw new RowError(
        `Level: ${level.label} is not a ${language} level.`,
        `程度：${level.label} 不是${language}的程度。`,
        `程度：${level.label} 不是${language}的程度。`,
      );
    }
    this.known.set(key, level);
    return level;
  }
}

function ownLevel({ levels, language }: Course, text: string): Level | undefined {
  const own = levels.find(({ name }) => sameLabel(name, text));
  return own && { label: own.name, language, trackFor: () => ownTrack(own.name) };
}

function notALevel(text: string, { name, levels }: Course): RowError {
  const [shown, own] = [quoted(text), levels.map((level) => level.name).join(', ')];
  const choices = own
    ? say(`${name} has ${own}.`, `${name}有 ${own}。`, `${name}有 ${own}。`)
    : say(
        'Mandarin has HSK 1 to HSK 6, Conversational, and exams with their year, like IB HL Year 1. Cantonese has Beginner, Intermediate and Advanced.',
        '普通話有 HSK 1 至 HSK 6、會話，以及考試連年級（如 IB HL Year 1）；廣東話有初級、中級和高級。',
        '普通话有 HSK 1 至 HSK 6、会话，以及考试加年级（如 IB HL Year 1）；粤语有初级、中级和高级。',
      );
  return new RowError(
    `Level: ${shown} is not a level. ${choices} Add a level of your own under Class Types, or with a Level ages column.`,
    `程度：${shown} 不是程度。${choices}如要自訂程度，請在「課程」頁新增，或加上「程度適用年齡」欄。`,
    `程度：${shown} 不是程度。${choices}如要自定义程度，请在“课程”页添加，或加上“程度适用年龄”列。`,
  );
}
