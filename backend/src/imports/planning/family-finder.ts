import { sortBy } from 'es-toolkit/array';
import { weekMinute } from '../../contract/week.ts';
import { say } from '../../platform/wording.ts';
import { meetingsIn, type Entry } from '../files/entries.ts';
import { NameIndex } from './names.ts';
import type { KnownClass, KnownFamily, KnownLearner, School } from './school.ts';
import type { Verdict } from './verdict.ts';

export interface Person {
  family: KnownFamily;
  learner: KnownLearner;
}

/** Rows that share an address are one family, and so are rows that share a phone and have no address. */
export function contactOf({ email, phone }: { email?: string; phone?: string }): string {
  return email || phone || '';
}

/** Finds the stored families that a file means, also where their address or phone has changed since it was written. */
export class FamilyFinder {
  private readonly byContact: Map<string, KnownFamily[]>;
  private readonly byPhone: Map<string, KnownFamily[]>;
  private readonly people = new NameIndex<Person & { name: string }>();
  private readonly classes: Map<string, KnownClass>;

  constructor(
    { families, classes }: School,
    private readonly rowsByContact: Map<string, Entry[]>,
  ) {
    this.byContact = Map.groupBy(families, contactOf);
    this.classes = new Map(classes.map((known) => [known.id, known]));
    this.byPhone = Map.groupBy(families, ({ phone }) => phone);
    for (const family of families)
      for (const learner of family.learners) this.people.add({ name: learner.name, family, learner });
  }

  /** For the rows that share one contact. */
  find(contact: string, rows: Entry[], verdict: Verdict): KnownFamily[] {
    const known = this.byContact.get(contact);
    if (known) return known;
    const namesakes = rows.flatMap((row) => this.people.find(row.name ?? '').map((person) => ({ ...person, row })));
    const sure = new Set(
      namesakes.filter(({ row, ...person }) => this.isSurely(person, row)).map(({ family }) => family),
    );
    if (sure.size === 1) return [...sure];
    const [likeliest] = sortBy(namesakes, [({ family, row }) => Number(family.phone !== row.phone)]);
    if (!likeliest) {
      this.noteSharedPhone(contact, verdict);
      return [];
    }
    const [name, stored] = [likeliest.name, contactOf(likeliest.family)];
    verdict.notes.push(
      say(
        `${name} is already a learner, under ${stored}. If they are the same person, use that in the file.`,
        `已有名為${name}的學員（${stored}）。如屬同一人，請在檔案改用這項聯絡資料。`,
        `已有名为${name}的学员（${stored}）。如属同一人，请在文件中改用这项联系方式。`,
      ),
    );
    return [];
  }

  /** Whether the learner has, or had, a place at the row's hour. */
  studiesAt({ places }: KnownLearner, row: Entry): boolean {
    const starts = meetingsIn(row).map(weekMinute);
    return places.some(({ classId }) =>
      this.classes.get(classId)?.meetings.some((meeting) => starts.includes(weekMinute(meeting))),
    );
  }

  private noteSharedPhone(phone: string, verdict: Verdict): void {
    const email = this.byPhone.get(phone)?.[0]?.email;
    if (email)
      verdict.notes.push(
        say(
          `${email} has the same phone. If this is that family, give the address in the file.`,
          `${email} 的電話號碼相同。如屬同一家庭，請在檔案填上該電郵地址。`,
          `${email} 的电话号码相同。如属同一家庭，请在文件中填上该邮箱地址。`,
        ),
      );
  }

  private isSurely({ family, learner }: Person, row: Entry): boolean {
    // A family that the file names by its own address is not also meant by another.
    if (this.rowsByContact.has(contactOf(family))) return false;
    // Anyone can register with a child's name and phone, so only what the school itself entered counts.
    if (family.hasPassword && !learner.history.includes('learner.imported')) return false;
    return row.phone && family.phone ? row.phone === family.phone : this.studiesAt(learner, row);
  }
}
