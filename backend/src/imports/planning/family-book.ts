import type { NewFamily, NewLearner } from '../../auth/families/imported-families.ts';
import type { NewNote } from '../../auth/notes/notes.ts';
import { LIMITS } from '../../contract/limits.ts';
import type { Column } from '../../contract/spreadsheets.ts';
import type { AgeBand } from '../../contract/tracks.ts';
import { shortened } from '../../platform/spreadsheets/sheet.ts';
import { say } from '../../platform/wording.ts';
import type { Entry } from '../files/entries.ts';
import { RowError, folded } from '../cells/text.ts';
import { sayColumn } from '../files/columns.ts';
import { FamilyFinder, contactOf, type Person } from './family-finder.ts';
import { namesakesOf, refuseGarbled } from './names.ts';
import { newId, type KnownFamily, type KnownLearner, type School } from './school.ts';
import { keptNote, type Verdict } from './verdict.ts';

type Named = Entry & { name: string };

/** A learner's age may stand on any one of their rows. */
function ageOf({ name, age }: Named, rows: Named[]): AgeBand {
  return (
    age ??
    namesakesOf(
      name,
      rows.filter((row) => row.age),
    )[0]?.age ??
    'adult'
  );
}

/** Finds each row's family and its learner, and adds those that are missing. */
export class FamilyBook {
  readonly addedFamilies: NewFamily[] = [];
  readonly addedLearners: NewLearner[] = [];
  readonly addedNotes: NewNote[] = [];
  private readonly finder: FamilyFinder;
  private readonly rowsByContact: Map<string, Named[]>;
  /** Families that have no address may share a phone. */
  private readonly families = new Map<string, KnownFamily[]>();
  private readonly addedIds = new Set<string>();
  /** New holders count as learners only once a row names them. */
  private readonly idleHolders = new Set<KnownLearner>();

  constructor(school: School, entries: Entry[]) {
    this.rowsByContact = Map.groupBy(
      entries.filter((entry): entry is Named => Boolean(entry.name)),
      contactOf,
    );
    this.finder = new FamilyFinder(school, this.rowsByContact);
  }

  find(entry: Entry, verdict: Verdict): Person | undefined {
    if (!entry.name) return undefined;
    const row = { ...entry, name: entry.name };
    const rows = this.rowsByContact.get(contactOf(row)) ?? [];
    const family = this.familyOf(row, rows, verdict);
    const { email, phone, parent } = row;
    if (email && email !== family.email) verdict.notes.push(keptNote('email'));
    if (phone && phone !== family.phone) verdict.notes.push(this.differs('phone', family));
    // An old sheet must not bring back a consent that STOP has ended.
    if (row.whatsappConsent === !family.whatsappConsent) verdict.notes.push(this.differs('whatsappConsent', family));
    if (parent && namesakesOf(parent, [family]).length === 0) verdict.notes.push(this.differs('parent', family));

    const learner = this.learnerOf(row, rows, family, verdict);
    this.addNote(row, learner, verdict);
    return { family, learner };
  }

  private differs(column: Column, family: KnownFamily): string {
    if (!this.addedIds.has(family.id)) return keptNote(column);
    const what = sayColumn(column);
    return say(
      `${what} differs from the family's first row, which is used.`,
      `${what}與這個家庭的第一列不同，以第一列為準。`,
      `${what}与这个家庭的第一行不同，以第一行为准。`,
    );
  }

  private familyOf(row: Named, rows: Named[], verdict: Verdict): KnownFamily {
    const contact = contactOf(row);
    const known = this.families.get(contact) ?? this.finder.find(contact, rows, verdict);
    const first = known[0] ?? this.addFamily(row, rows, verdict);
    this.families.set(contact, known.length > 0 ? known : [first]);
    if (known.length <= 1) return first;
    const named = known.filter(({ learners }) => namesakesOf(row.name, learners).length > 0);
    return named.find(({ learners }) => learners.some((each) => this.finder.studiesAt(each, row))) ?? named[0] ?? first;
  }

  private learnerOf(row: Named, rows: Named[], family: KnownFamily, verdict: Verdict): KnownLearner {
    const { name, age, freeTimes } = row;
    const isNew = ({ id }: KnownLearner): boolean => this.addedIds.has(id);
    // A child may be named after the parent.
    const possible = family.learners.filter((each) => !(each.isHolder && isNew(each) && ageOf(row, rows) !== 'adult'));
    const namesakes = namesakesOf(name, possible);
    const ofAge = namesakes.filter(({ ageBand }) => ageBand === ageOf(row, rows));
    const likely = age && ofAge.length > 0 ? ofAge : [...ofAge, ...namesakes];
    // Namesakes in one family are told apart by what they already have.
    const learner =
      likely.find(
        (each) =>
          this.finder.studiesAt(each, row) || each.requests.some(({ marks }) => marks.join() === freeTimes?.join()),
      ) ?? likely[0];
    if (!learner) {
      this.noteUnnamed(family, rows, verdict);
      verdict.changes.push('learner_added');
      return this.addLearner(family, name, ageOf(row, rows));
    }
    if (this.idleHolders.delete(learner)) verdict.changes.push('learner_added');
    if (folded(learner.name) !== folded(name))
      verdict.notes.push(say(`Taken to be ${learner.name}.`, `視為${learner.name}。`, `视为${learner.name}。`));
    if (age && age !== learner.ageBand) {
      if (isNew(learner))
        throw new RowError(
          `Age: an earlier row gives ${name} another age band.`,
          `年齡：前面一列的${name}屬另一年齡組別。`,
          `年龄：前面一行的${name}属另一年龄组。`,
        );
      verdict.notes.push(keptNote('age'));
    }
    return learner;
  }

  /** A name that was corrected since the file was written would come back as a second learner. */
  private noteUnnamed(family: KnownFamily, rows: Named[], verdict: Verdict): void {
    const names = family.learners
      .filter(
        ({ id, isHolder, places, requests }) =>
          !this.addedIds.has(id) && (!isHolder || places.length + requests.length > 0),
      )
      .filter(({ name }) => namesakesOf(name, rows).length === 0)
      .map(({ name }) => name)
      .join(say(', ', '、', '、'));
    if (!names) return;
    verdict.notes.push(
      say(
        `The family already has ${names}. If this is the same learner, use the stored name.`,
        `這個家庭已有${names}。如屬同一學員，請改用現有的姓名。`,
        `这个家庭已有${names}。如属同一学员，请改用现有的姓名。`,
      ),
    );
  }

  /** The holder is the parent, else the first adult. A child never is: whoever claims the account would rename them. */
  private addFamily(row: Named, rows: Named[], verdict: Verdict): KnownFamily {
    const parent = rows.find((each) => each.parent)?.parent;
    const adult = parent ?? rows.find((each) => ageOf(each, rows) === 'adult')?.name;
    refuseGarbled(parent ? 'parent' : 'name', adult ?? row.name);
    const child = shortened(row.name, LIMITS.name / 2);
    const name = adult ?? say(`Parent of ${child}`, `${child}的家長`, `${child}的家长`);
    const phone = rows.find((each) => each.phone)?.phone ?? '';
    const answers = rows.map((each) => each.whatsappConsent);
    const whatsappConsent = phone !== '' && answers.includes(true) && !answers.includes(false);
    const added = { id: newId(), email: row.email ?? '', name, phone, whatsappConsent };
    const family = { ...added, hasPassword: false, isUnproven: false, learners: [] };
    this.addedFamilies.push(added);
    this.addedIds.add(added.id);
    this.idleHolders.add(this.addLearner(family, name, 'adult'));
    verdict.changes.push('family_added');
    return family;
  }

  private addLearner(family: KnownFamily, name: string, ageBand: AgeBand): KnownLearner {
    refuseGarbled('name', name);
    const [contact, most] = [contactOf(family), LIMITS.learnersPerAccount];
    if (family.learners.length >= most) {
      throw new RowError(
        `${contact} would have more than ${most} learners. Give each family its own address or phone.`,
        `${contact} 會有超過 ${most} 名學員。請為每個家庭填上各自的電郵或電話。`,
        `${contact} 会有超过 ${most} 名学员。请为每个家庭填写各自的邮箱或电话。`,
      );
    }
    const added = { id: newId(), userId: family.id, name, ageBand, isHolder: family.learners.length === 0 };
    const learner = { ...added, places: [], requests: [], notes: [], history: [] };
    this.addedLearners.push(added);
    this.addedIds.add(added.id);
    family.learners.push(learner);
    return learner;
  }

  private addNote({ remarks, remarksFault }: Entry, learner: KnownLearner, verdict: Verdict): void {
    if (remarksFault)
      verdict.notes.push(say('The remarks are left out. ', '備註不會匯入。', '备注不会导入。') + remarksFault);
    if (!remarks || learner.notes.some((note) => folded(note) === folded(remarks))) return;
    if (learner.history.includes('learner.note_removed')) {
      verdict.notes.push(
        say(
          'Staff removed a note from this learner. Check that these remarks do not bring it back.',
          '職員曾刪除這名學員的備註，請確認這不是同一則。',
          '员工曾删除这名学员的备注，请确认这不是同一条。',
        ),
      );
    }
    learner.notes.push(remarks);
    this.addedNotes.push({ learnerId: learner.id, text: remarks });
    verdict.changes.push('note_added');
  }
}
