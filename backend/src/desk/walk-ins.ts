import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit/array';
import { Accounts } from '../auth/accounts/accounts.ts';
import { Families } from '../auth/families/families.ts';
import { Learners, bothAlerts } from '../auth/accounts/learners.ts';
import type { AuthPublished } from '../auth/published.ts';
import { Enrollments } from '../classes/enrollments/enrollments.ts';
import type { LookalikesQuery, WalkIn, WalkInBody } from '../contract/desk.ts';
import { phoneField } from '../contract/phone.ts';
import type { Student } from '../contract/students.ts';
import { Database } from '../platform/database/database.ts';
import { queryBuilder } from '../platform/database/queries.ts';
import { found } from '../platform/http/problem.ts';
import { matchesName, sameName } from '../platform/names.ts';
import { Students } from '../reports/students/students.ts';

const FAMILIES_SHOWN = 4;

const PEOPLE = queryBuilder<AuthPublished>()
  .selectFrom('learners as l')
  .innerJoin('users as u', 'u.id', 'l.userId')
  .select(['l.userId', 'l.name'])
  .where('u.isClosed', '=', false)
  .orderBy('l.createdAt', 'desc');

@Injectable()
export class WalkIns {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly families: Families,
    private readonly learners: Learners,
    private readonly enrollments: Enrollments,
    private readonly students: Students,
  ) {}

  admit(body: WalkInBody): Promise<WalkIn> {
    const { classId, waitlist, startsOn, endsOn } = body;
    return this.database.transaction(async () => {
      const learnerId = body.learnerId ?? (await this.enter(body));
      const { userId, name, alert } = await this.learners.get(learnerId);
      await this.learners.change(learnerId, { alert: bothAlerts(alert, body.alert ?? '') });
      const joined = classId
        ? await this.enrollments.join({ classId, learnerId, waitlist, startsOn, endsOn })
        : undefined;
      return { userId, learnerId, name, status: joined?.enrollment.status ?? null };
    });
  }

  /** The likeliest family first: an address or a phone says more than a name. */
  async lookalikes({ name, childName, email, phone }: LookalikesQuery): Promise<Student[]> {
    const number = phoneField().safeParse(phone).data;
    const named = async (typed = ''): Promise<{ userId: string }[]> => {
      const alike = await this.database.rows(PEOPLE.where((eb) => matchesName(eb.ref('l.searchKey'), typed)));
      return alike.filter((learner) => sameName(learner.name, typed));
    };
    const matches = [
      ...(email ? await this.database.rows(PEOPLE.where('u.email', '=', email.toLowerCase())) : []),
      ...(number ? await this.database.rows(PEOPLE.where('u.phone', '=', number)) : []),
      ...(await named(childName)),
      ...(await named(name)),
    ];
    const userIds = uniq(matches.map(({ userId }) => userId)).slice(0, FAMILIES_SHOWN);
    const members = await this.students.ofFamilies(userIds);
    return userIds.flatMap((userId) => members.filter((member) => member.userId === userId));
  }

  /** Gives the learner's id. A child whom the family has already is not added again. */
  private async enter({
    userId,
    name = '',
    email,
    phone,
    language,
    whatsappConsent,
    childName,
    ageBand = 'adult',
  }: WalkInBody): Promise<string> {
    const family = userId
      ? await this.accounts.view((await this.accounts.lock(userId)).id)
      : await this.families.add({ name, email, phone, whatsappConsent, language });
    const [holder, ...children] = family.learners;
    if (!childName) return found(holder, 'Learner').id;
    const known = children.find((child) => sameName(child.name, childName));
    return (known ?? (await this.learners.add(family.id, { name: childName, ageBand }))).id;
  }
}
