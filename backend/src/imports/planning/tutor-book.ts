import type { Language } from '../../contract/tracks.ts';
import { sayLanguage } from '../cells/levels.ts';
import { RowError } from '../cells/text.ts';
import { NameIndex, refuseGarbled } from './names.ts';
import { newId, type KnownTutor } from './school.ts';
import type { Verdict } from './verdict.ts';

/** Finds tutors by name, and adds one who is missing. */
export class TutorBook {
  readonly added = new Set<KnownTutor>();
  private readonly byName = new NameIndex<KnownTutor>();

  constructor(tutors: KnownTutor[]) {
    for (const tutor of tutors) this.byName.add(tutor);
  }

  idsOf(name: string): (string | null)[] {
    return this.byName.find(name).map(({ id }) => id);
  }

  /** For a new class. */
  find(name: string, language: Language, verdict: Verdict): KnownTutor {
    const namesakes = this.byName.find(name);
    const [tutor, another] =
      namesakes.length > 0 ? namesakes.filter(({ isActive }) => isActive) : [this.add(name, verdict)];
    if (!tutor)
      throw new RowError(
        `Tutor: ${name} is no longer teaching.`,
        `導師：${name}已停止任教。`,
        `导师：${name}已停止任教。`,
      );
    if (another)
      throw new RowError(
        `Tutor: several tutors are called ${name}. Rename one under Tutors.`,
        `導師：有多位導師名為${name}。請在「導師」頁改名。`,
        `导师：有多位导师名为${name}。请在“导师”页改名。`,
      );
    if (tutor.languages.includes(language)) return tutor;
    if (!this.added.has(tutor)) {
      const [stored, taught] = [tutor.name, sayLanguage(language)];
      throw new RowError(
        `Tutor: ${stored} does not teach ${taught}. Change that under Tutors.`,
        `導師：${stored}不教${taught}。請在「導師」頁更改。`,
        `导师：${stored}不教${taught}。请在“导师”页更改。`,
      );
    }
    tutor.languages.push(language);
    return tutor;
  }

  private add(name: string, verdict: Verdict): KnownTutor {
    refuseGarbled('tutor', name);
    const tutor = { id: newId(), name, languages: [], isActive: true };
    this.byName.add(tutor);
    this.added.add(tutor);
    verdict.changes.push('tutor_added');
    return tutor;
  }
}
