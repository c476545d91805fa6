import type { NewFamily, NewLearner } from '../../auth/accounts/imported-families.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Entry } from '../cells/entries.ts';
import { Fault, folded, quoted } from '../cells/text.ts';
import { newId, type KnownFamily, type KnownLearner } from './school.ts';
import { keptNote, type Verdict } from './verdict.ts';

/** What is left of a name that was saved in an encoding without its characters, or decoded twice. */
const GARBLED =
  /\?\?|[\p{L}]\?[\p{L} ]|\p{sc=Han}\?|^\?|[ÂÃ][\u0080-\u00BF]|[ä-é][\u0080-\u00BF\u0152-\u02DC\u2013-\u2122]{2}/u;

export interface Person {
  family: KnownFamily;
  learner: KnownLearner;
}

export function refuseGarbled(heading: string, name: string): void {
  if (!GARBLED.test(name)) return;
  throw new Fault(
    `${heading}: ${quoted(name)} lost characters when the file was saved. Save the original as .xlsx or CSV UTF-8.`,
  );
}

/** Finds each row's family by its address and its learner by name, and adds those that are missing. */
export class FamilyBook {
  readonly addedFamilies: NewFamily[] = [];
  readonly addedLearners: NewLearner[] = [];
  private readonly families: Map<string, KnownFamily>;
  private readonly rowsByEmail: Map<string | undefined, Entry[]>;
  private readonly addedIds = new Set<string>();

  constructor(families: KnownFamily[], entries: Entry[]) {
    this.families = new Map(families.map((family) => [family.email, family]));
    this.rowsByEmail = Map.groupBy(entries, ({ email }) => email);
  }

  /** `isMeant` tells namesakes in one family apart, by what they already have. */
  find(entry: Entry, verdict: Verdict, isMeant: (learner: KnownLearner) => boolean): Person | undefined {
    const { name, email, phone, parent, age } = entry;
    if (!name || !email) return undefined;
    const family = this.families.get(email) ?? this.addFamily(email, name, verdict);
    const differs = (what: string): string =>
      this.addedIds.has(family.id) ? `${what} differs from the family's first row, which is used.` : keptNote(what);
    if (phone && phone !== family.phone) verdict.notes.push(differs('Phone'));
    if (parent && folded(parent) !== folded(family.name)) verdict.notes.push(differs('Parent'));

    const namesakes = family.learners.filter((learner) => folded(learner.name) === folded(name));
    const ofAge = namesakes.filter(({ ageBand }) => ageBand === age);
    const learner = (ofAge.length > 0 ? ofAge : namesakes).find(isMeant) ?? ofAge[0] ?? namesakes[0];
    if (!learner) {
      verdict.changes.push('learner_added');
      return { family, learner: this.addLearner(family, name) };
    }
    if (age && age !== learner.ageBand) {
      if (this.addedIds.has(learner.id)) throw new Fault(`Age: an earlier row gives ${name} another age band.`);
      verdict.notes.push(keptNote('Age'));
    }
    return { family, learner };
  }

  private addFamily(email: string, firstName: string, verdict: Verdict): KnownFamily {
    const rows = this.rowsByEmail.get(email) ?? [];
    const parent = rows.find((row) => row.parent)?.parent;
    const name = parent ?? firstName;
    refuseGarbled(parent ? 'Parent' : 'Name', name);
    const added = { id: newId(), email, name, phone: rows.find((row) => row.phone)?.phone ?? '' };
    const family = { ...added, isUnproven: false, learners: [] };
    this.addedFamilies.push(added);
    this.addedIds.add(added.id);
    this.families.set(email, family);
    this.addLearner(family, name);
    verdict.changes.push('family_added');
    if (folded(name) === folded(firstName)) verdict.changes.push('learner_added');
    return family;
  }

  private addLearner(family: KnownFamily, name: string): KnownLearner {
    refuseGarbled('Name', name);
    if (family.learners.length >= LIMITS.learnersPerAccount) {
      throw new Fault(
        `${family.email} would have more than ${LIMITS.learnersPerAccount} learners. Give each family its own address.`,
      );
    }
    const aged = this.rowsByEmail.get(family.email)?.find((row) => row.age && folded(row.name ?? '') === folded(name));
    const added = {
      id: newId(),
      userId: family.id,
      name,
      ageBand: aged?.age ?? 'adult',
      isHolder: family.learners.length === 0,
    };
    const learner = { ...added, places: [], requests: [] };
    this.addedLearners.push(added);
    this.addedIds.add(added.id);
    family.learners.push(learner);
    return learner;
  }
}
