import type { INestApplicationContext } from '@nestjs/common';
import { Accounts } from '../auth/accounts/accounts.ts';
import { Learners } from '../auth/accounts/learners.ts';
import { Notes } from '../auth/notes/notes.ts';
import type { AuthPublished } from '../auth/published.ts';
import { hashPassword } from '../auth/sessions/passwords.ts';
import { Requests } from '../availability/requests/requests.ts';
import { Attendance } from '../classes/attendance/attendance.ts';
import { ClassTypes } from '../classes/catalog/class-types.ts';
import { Levels } from '../classes/catalog/levels.ts';
import { ClosureLists } from '../classes/closures/closure-lists.ts';
import { Closures } from '../classes/closures/closures.ts';
import { DatedSeats } from '../classes/enrollments/dated-seats.ts';
import { Enrollments } from '../classes/enrollments/enrollments.ts';
import { LessonPlanner } from '../classes/lessons/lesson-planner.ts';
import { EnrollmentLists } from '../classes/lists/enrollment-lists.ts';
import { LessonLists } from '../classes/lists/lesson-lists.ts';
import { ClassCopier } from '../classes/terms/class-copier.ts';
import { RenewalBoard } from '../classes/terms/renewal-board.ts';
import { Classes } from '../classes/timetable/classes.ts';
import { Rooms } from '../classes/timetable/rooms.ts';
import type { Role } from '../contract/choices.ts';
import { addDays, mondayOf } from '../contract/dates.ts';
import { ownTrack, parseTrack, type Track } from '../contract/tracks.ts';
import { WalkIns } from '../desk/walk-ins.ts';
import { Announcements } from '../notifications/staff/announcements.ts';
import { Clock } from '../platform/clock.ts';
import { Database } from '../platform/database/database.ts';
import { queryBuilder } from '../platform/database/queries.ts';
import { Settings } from '../platform/settings/settings.ts';
import { Applications } from '../tutors/applications/applications.ts';
import { TutorLogins } from '../tutors/tutor-logins.ts';
import { Tutors } from '../tutors/tutors.ts';
import { DemoClock } from './demo-clock.ts';
import { addFees } from './demo-fees.ts';
import { addGuests } from './demo-guests.ts';
import {
  ANNOUNCEMENT,
  APPLICANT_TIMES,
  CHILDREN_WAITING,
  CLASSES,
  COURSES,
  GRID,
  LEVELS,
  OWN_REQUEST,
  RENEWED,
  REQUESTS,
  ROOMS,
  SAMPLE_RESUME,
  TUTORS,
  WALK_IN,
  WITH_LEAVER,
  type Course,
  type SampleClass,
  type SampleRequest,
} from './sample-data.ts';

const db = queryBuilder<AuthPublished>();

const PASSWORD = 'sample-school';

export interface DemoLogin {
  role: Role | 'tutor';
  email: string;
  password: string;
}

const LOGINS: DemoLogin[] = (['admin', 'desk', 'ops', 'student', 'tutor'] as const).map((role) => ({
  role,
  email: `sample.${role}@example.com`,
  password: PASSWORD,
}));

interface Person {
  ownerId: string;
  learnerId: string;
}

/**
 * Writes the sample school through the real services, unless it is there already, and gives its logins. If the app
 * runs on a `DemoClock`, the school gets a few months of history.
 */
export async function seedDemoSchool(app: INestApplicationContext): Promise<DemoLogin[]> {
  const database = app.get(Database);
  await database.transaction(async () => {
    if (
      await database.row(
        db
          .selectFrom('users')
          .select('id')
          .where(
            'email',
            'in',
            LOGINS.map(({ email }) => email),
          ),
      )
    )
      return;
    await new DemoWriter(app, await hashPassword(PASSWORD)).write();
  });
  return LOGINS;
}

class DemoWriter {
  private readonly courseIds = new Map<Course, string>();
  private readonly classIds = new Map<Track, string>();
  private readonly allClassIds: string[] = [];
  private readonly tutorIds: string[] = [];
  private readonly roomIds: string[] = [];
  private learnerCount = 0;
  private adminId = '';
  private deskId = '';

  constructor(
    private readonly app: INestApplicationContext,
    private readonly passwordHash: string,
  ) {}

  async write(): Promise<void> {
    this.goBack(90);
    await this.addSchool();
    await this.app.get(Closures).add((await this.app.get(ClosureLists).holidays()).closures);
    const student = await this.addAccount('Sample Student', 'student');
    for (const [index, sample] of CLASSES.entries()) await this.addClass(sample, index === 0 ? student : undefined);
    for (const request of REQUESTS) await this.addRequest(request);
    await this.addRequest(OWN_REQUEST, student);
    await this.addWaitingChildren();
    await this.addWalkIn();
    await this.addApplication();
    await this.takeRegisters();
    await addGuests(this.app, {
      student,
      classId: this.classIds.get(CLASSES[0]!.track)!,
      trialLearners: [await this.addLearner(CLASSES[0]!.track), await this.addLearner(CLASSES[0]!.track)],
      goBack: (days) => this.goBack(days),
    });
    await this.planAhead();
    // A billing run plans what is missing outside this transaction, and would wait for it for ever.
    await this.app.get(LessonPlanner).replan(this.allClassIds);
    await addFees(this.app, {
      cashierId: this.deskId,
      studentId: student.ownerId,
      tutorIds: this.tutorIds,
      goBack: (days) => this.goBack(days),
    });
    await this.app.get(Announcements).announce(ANNOUNCEMENT, this.adminId);
    this.goBack(0);
  }

  private goBack(days: number): void {
    const clock = this.app.get(Clock);
    if (clock instanceof DemoClock) clock.daysAgo = days;
  }

  private async addSchool(): Promise<void> {
    await this.app.get(Settings).change({
      brandName: 'Sample School',
      address: {
        en: '3/F, 1 Sample Road (made up)',
        'zh-Hant': '樣本道 1 號 3 樓（虛構）',
        'zh-Hans': '样本道 1 号 3 楼（虚构）',
      },
      phone: '+85255550100',
      whatsappNumber: '+85255550100',
      supportEmail: 'help@example.com',
      notificationEmail: 'office@example.com',
      privateTutorUrl: 'https://example.com/private-tutors',
      gridDays: [...GRID.days],
      makeUpCredits: true,
    });
    this.adminId = (await this.addAccount('Sample Admin', 'admin')).ownerId;
    this.deskId = (await this.addAccount('Sample Desk', 'desk')).ownerId;
    await this.addAccount('Sample Ops', 'ops');

    const types = this.app.get(ClassTypes);
    const { items: existing } = await types.listAll({ limit: 10, offset: 0 });
    for (const [course, fields] of Object.entries(COURSES)) {
      const seeded = existing.find(({ name }) => name === fields.name);
      this.courseIds.set(course as Course, (await (seeded ? types.change(seeded.id, fields) : types.add(fields))).id);
    }
    for (const level of LEVELS) await this.app.get(Levels).add(this.courseIds.get('children')!, level);
    for (const room of ROOMS) this.roomIds.push((await this.app.get(Rooms).add(room)).id);
    for (const [index, fields] of TUTORS.entries()) {
      const person = {
        name: `Sample Tutor ${'ABC'[index]}`,
        email: index === 0 ? 'sample.tutor@example.com' : `tutor${index + 1}@example.com`,
      };
      this.tutorIds.push((await this.app.get(Tutors).add({ ...person, ...fields })).id);
    }
    await this.addAccount('Sample Tutor A', 'student', 'sample.tutor@example.com');
    await this.app.get(TutorLogins).invite(this.tutorIds[0]!);
  }

  private async addAccount(name: string, role: Role, email = `sample.${role}@example.com`): Promise<Person> {
    const accounts = this.app.get(Accounts);
    const phone = `+8525555${String(this.learnerCount).padStart(4, '0')}`;
    const emailConfirmedAt = this.app.get(Clock).now();
    const { id } = await accounts.create({
      name,
      email,
      phone,
      role,
      emailConfirmedAt,
      passwordHash: this.passwordHash,
    });
    const [holder] = (await accounts.view(id)).learners;
    return { ownerId: id, learnerId: holder!.id };
  }

  /** An adult with an account of their own, or a child on a parent's. */
  private async addLearner(track: Track): Promise<Person> {
    const number = ++this.learnerCount;
    const name = number % 4 === 0 ? `樣本學生 ${number}` : `Sample Learner ${number}`;
    const ageBand =
      (parseTrack(track) ?? { ageBand: LEVELS.find((level) => ownTrack(level.name) === track)?.ageBands[0] }).ageBand ??
      'secondary';
    const holder = await this.addAccount(
      ageBand === 'adult' ? name : `Sample Parent ${number}`,
      'student',
      `family${number}@example.com`,
    );
    if (ageBand === 'adult') return holder;
    return { ...holder, learnerId: (await this.app.get(Learners).add(holder.ownerId, { name, ageBand })).id };
  }

  private async addClass(
    { course, tutor, room, spots, people, weeksAgo, ...when }: SampleClass,
    first?: Person,
  ): Promise<void> {
    this.goBack(7 * weeksAgo);
    const classId = await this.app.get(Classes).create({
      ...when,
      classTypeId: this.courseIds.get(course)!,
      totalSpots: spots,
      allowsTrials: !when.visibility,
      tutorId: tutor === undefined ? null : this.tutorIds[tutor],
      ...(room === undefined ? { meetingLink: 'https://example.com/sample-room' } : { roomId: this.roomIds[room] }),
      price:
        course === 'children'
          ? { amount: 96_000, per: 'month' }
          : { amount: course === 'business' ? 38_000 : 28_000, per: 'lesson' },
    });
    this.classIds.set(when.track, classId);
    this.allClassIds.push(classId);
    for (let seat = 0; seat < people; seat++) {
      this.goBack(Math.max(1, 7 * weeksAgo - 4 * seat));
      const { learnerId, ownerId } = seat === 0 && first ? first : await this.addLearner(when.track);
      await this.app
        .get(Enrollments)
        .join({ classId, learnerId, ownerId: when.visibility ? undefined : ownerId, waitlist: true });
    }
  }

  private async addRequest(
    { course, track, marks, ifNeeded, daysAgo }: SampleRequest,
    person?: Person,
    withSiblings = false,
  ): Promise<void> {
    this.goBack(daysAgo);
    const { learnerId, ownerId } = person ?? (await this.addLearner(track));
    await this.app
      .get(Requests)
      .submit(
        { learnerId, classTypeId: this.courseIds.get(course)!, track, availabilities: marks, ifNeeded, withSiblings },
        ownerId,
      );
  }

  private async addWaitingChildren(): Promise<void> {
    const { ownerId } = await this.addAccount('Sample Parent of Two', 'student', 'siblings@example.com');
    for (const [index, request] of CHILDREN_WAITING.entries()) {
      const child =
        request.isSibling &&
        (await this.app.get(Learners).add(ownerId, { name: `Sample Sibling ${index + 1}`, ageBand: 'primary' }));
      await this.addRequest(request, child ? { ownerId, learnerId: child.id } : undefined, request.isSibling);
    }
  }

  /** A leaver whose seat is offered to the waitlist, and a renewal with an answer of each kind. */
  private async planAhead(): Promise<void> {
    this.goBack(0);
    const today = await this.app.get(Settings).today();
    const paging = { limit: 100, offset: 0 };
    const [leaver] = (await this.app.get(EnrollmentLists).ofClass(this.classIds.get(WITH_LEAVER)!, paging)).items;
    await this.app.get(DatedSeats).change(leaver!.id, { endsOn: addDays(today, 20) });

    const firstDate = addDays(mondayOf(today), 42);
    const term = { name: 'Next term', firstDate, lastDate: addDays(firstDate, 83), holdUntil: addDays(today, 14) };
    for (const track of RENEWED) {
      await this.app
        .get(ClassCopier)
        .copy(this.classIds.get(track)!, { ...term, classIds: [], offerSeats: true, renewal: 'hold' });
    }
    const board = this.app.get(RenewalBoard);
    const { items } = await board.list(paging);
    for (const [index, answer] of (['yes', 'yes', 'no', 'told', 'yes', 'told'] as const).entries())
      await board.record({ ...items[index]!, answer });
  }

  private async addWalkIn(): Promise<void> {
    this.goBack(10);
    const { notes, track, guardian, ...walkIn } = WALK_IN;
    const { userId, learnerId } = await this.app.get(WalkIns).admit({ ...walkIn, classId: this.classIds.get(track) });
    await this.app.get(Accounts).updateProfile(userId, { guardian });
    for (const [index, text] of notes.entries()) {
      this.goBack(10 - 7 * index);
      await this.app.get(Notes).add(learnerId, text);
    }
  }

  /** All but those of the last two days, so that Today has some to ask for. */
  private async takeRegisters(): Promise<void> {
    this.goBack(2);
    const attendance = this.app.get(Attendance);
    const { items } = await this.app.get(LessonLists).list({ hasEnded: true, order: 'asc', limit: 200, offset: 0 });
    for (const [number, { id }] of items.filter(({ isCancelled }) => !isCancelled).entries()) {
      const marks = (await attendance.of(id)).map(({ learnerId }, seat) => ({
        learnerId,
        status: (number + seat) % 11 === 0 ? ('absent' as const) : ('present' as const),
      }));
      await attendance.mark(id, { marks });
    }
  }

  private async addApplication(): Promise<void> {
    this.goBack(6);
    await this.app.get(Applications).submit(
      {
        firstName: 'Sample',
        lastName: 'Applicant',
        email: 'applicant@example.com',
        phoneNumber: '+85255559999',
        subjects: ['Mandarin'],
        teachingExperience: 'Made up: six years of teaching working adults.',
        teachingStyle: 'Made up: lots of speaking, little homework.',
        preferredStudentGroup: ['Adults', 'Corporate Clients'],
        familiarCurriculum: ['Business Mandarin', 'HSK'],
        availability: APPLICANT_TIMES,
      },
      { name: '樣本履歷.pdf', bytes: SAMPLE_RESUME },
      'demo',
    );
  }
}
