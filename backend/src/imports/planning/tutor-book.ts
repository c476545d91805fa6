import { capitalise, type Language } from '../../contract/tracks.ts';
import { Fault, folded } from '../cells/text.ts';
import { refuseGarbled } from './family-book.ts';
import { newId, type KnownTutor } from './school.ts';
import type { Verdict } from './verdict.ts';

/** Finds the tutor of a new class by name, and adds one who is missing. */
export class TutorBook {
  readonly added = new Set<KnownTutor>();
  private readonly byName: Map<string, KnownTutor[]>;

  constructor(tutors: KnownTutor[]) {
    this.byName = Map.groupBy(tutors, ({ name }) => folded(name));
  }

  find(name: string, language: Language, verdict: Verdict): KnownTutor {
    const namesakes = this.byName.get(folded(name)) ?? [this.add(name, verdict)];
    const [tutor, another] = namesakes.filter(({ isActive }) => isActive);
    if (!tutor) throw new Fault(`Tutor: ${name} is no longer teaching.`);
    if (another) throw new Fault(`Tutor: several tutors are called ${name}. Rename one under Tutors.`);
    if (!tutor.languages.includes(language)) {
      if (!this.added.has(tutor))
        throw new Fault(`Tutor: ${name} does not teach ${capitalise(language)}. Change that under Tutors.`);
      tutor.languages.push(language);
    }
    return tutor;
  }

  private add(name: string, verdict: Verdict): KnownTutor {
    refuseGarbled('Tutor', name);
    const tutor = { id: newId(), name, languages: [], isActive: true };
    this.byName.set(folded(name), [tutor]);
    this.added.add(tutor);
    verdict.changes.push('tutor_added');
    return tutor;
  }
}
