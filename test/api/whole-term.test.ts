/** A school moves in and plays a term. What each mailbox should hold is worked out here, from a plain list of lessons. */
import { pick } from 'es-toolkit';
import { expect, test } from 'vitest';
import { addDays } from '../../backend/src/contract/dates.ts';
import { DAYS } from '../../backend/src/contract/week.ts';
import { ok } from '../support/client.ts';
import { lessonOn } from '../support/lessons.ts';
import { schoolForTest } from '../support/school.ts';
import { upload } from '../support/spreadsheets.ts';

const [FIRST_DATE, LAST_DATE, WEEKS] = ['2027-01-11', '2027-04-18', 14];
const HOLIDAYS = ['02-06', '02-07', '02-08', '02-09', '03-26', '03-27', '03-29', '04-05'].map((day) => `2027-${day}`);
const TIMES = ['2:00 PM', '3:00 PM', '4:00 PM', '5:00 PM', '7:00 PM'];

const range = (length: number) => Array.from({ length }, (_, index) => index);
const TUTORS = range(12).map((index) => ({ name: `Sample Tutor ${index}`, email: `tutor${index}@example.com` }));

/** The few that are not like the rest: twice a week, on Sunday, and private. */
const SPECIAL = {
  0: { dayIndexes: [0, 3], time: '6:00 PM', name: 'Sample Pandas' },
  58: { dayIndexes: [6], time: '10:15 AM' },
  59: { visibility: 'Private' },
};

/**
 * Ten classes a day from Monday to Saturday in four rooms, with five learners each. The first learner has a sibling in
 * the class beside it. Only the first two learners' families are invited: the rest must hear nothing.
 */
const CLASSES = range(60).map((index) => ({
  course: index % 2 ? 'Cantonese' : 'Mandarin',
  level: ['P3', 'YCT 2', 'K2 拼音'][index % 3],
  dayIndexes: [Math.floor(index / 10)],
  time: TIMES[Math.floor(index / 2) % 5],
  tutor: TUTORS[index % 12],
  room: `Sample Room ${index % 4}`,
  name: '',
  visibility: '',
  learners: range(5).map((seat) => ({
    name: `Sample Learner ${index}-${seat}`,
    email: seat === 0 ? `siblings${Math.floor(index / 2)}@example.com` : `family${index}-${seat}@example.com`,
    isInvited: seat < 2,
  })),
  ...SPECIAL[index],
}));

const SHEET = [
  'Name,Email,Phone,Parent,Course,Level,Level ages,Day,Time,Tutor,Room,Class name,Visibility,First date,Last date',
  ...CLASSES.flatMap(({ course, level, dayIndexes, time, tutor, room, name, visibility, learners }) => {
    const days = dayIndexes.map((index) => DAYS[index]).join('/');
    const weekly = [course, level, 'Primary', days, time, tutor.name, room, name, visibility, FIRST_DATE, LAST_DATE];
    return learners.map((learner) => [learner.name, learner.email, '91234567', 'Sample Parent', ...weekly].join());
  }),
].join('\n');

const LESSONS = CLASSES.flatMap((weekly) =>
  range(WEEKS).flatMap((week) =>
    weekly.dayIndexes.map((day) => ({ ...weekly, date: addDays(FIRST_DATE, 7 * week + day), isOn: true })),
  ),
);
type Lesson = (typeof LESSONS)[number];

const invitedTo = ({ learners }: Lesson) => learners.filter(({ isInvited }) => isInvited);

function titleOf({ course, name, date, time }: Lesson) {
  const day = new Date(date);
  const written = day.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  return `${name || course}, ${DAYS[(day.getUTCDay() + 6) % 7]} ${written}, ${time}`;
}

function remindersOf(lesson: Lesson) {
  const subject = `Reminder: ${titleOf(lesson)}`;
  const families = invitedTo(lesson).map(({ email, name }) => `${email} ${subject} for ${name}`);
  return [...families, `${lesson.tutor.email} ${subject}`];
}

/** One mail for each family and tutor, however many of their lessons changed. */
function noticesOf(lessons: Lesson[], ofOne: string, ofSeveral = '') {
  const concerned = lessons.flatMap((lesson) =>
    [...invitedTo(lesson), lesson.tutor].map(({ email }) => ({ email, lesson })),
  );
  return [...Map.groupBy(concerned, ({ email }) => email)].map(([email, own]) =>
    own.length === 1 ? `${email} ${ofOne}: ${titleOf(own[0].lesson)}` : `${email} ${own.length} ${ofSeveral}`,
  );
}

test(
  '60 classes move in from a file, everyone gets exactly their mail for 14 weeks, and nobody loses a seat at renewal',
  { timeout: 600_000 },
  async () => {
    const school = await schoolForTest({ now: '2027-01-08T10:00+08:00' });
    const { admin, mailbox } = school;

    async function expectMail(expected: string[], when: string) {
      await school.settle();
      const received = mailbox.all.map(({ to, subject, text }) => {
        const learner = /(Sample Learner \S+) has a lesson coming up/.exec(text)?.[1];
        return `${to} ${subject.replace(/^(\d+ lessons [^:]+):.*/, '$1')}${learner ? ` for ${learner}` : ''}`;
      });
      mailbox.clear();
      expect(received.toSorted(), when).toEqual(expected.toSorted());
    }

    const tutorIds = new Map();
    for (const tutor of TUTORS) tutorIds.set(tutor, (await school.addTutor(tutor)).id);
    await ok(upload(admin, SHEET));
    const classes = (await ok(admin.get('/admin/classes'))).items;
    expect(classes.map(({ currentEnrollment }) => currentEnrollment)).toEqual(CLASSES.map(() => 5));
    await expectMail([], 'after the import');
    expect((await ok(admin.get('/admin/rooms'))).items.map(({ classCount }) => classCount)).toEqual([15, 15, 15, 15]);
    expect((await ok(school.visitor().get('/classes'))).total).toBe(59);
    const exported = await ok(admin.get('/admin/students.csv'));
    expect(
      (await ok(upload(admin, exported, 'dryRun=true'))).rows.filter(({ outcome }) => outcome !== 'unchanged'),
    ).toEqual([]);

    const addresses = new Set(LESSONS.flatMap(invitedTo).map(({ email }) => email));
    const students = (await ok(admin.get('/admin/students?limit=1000'))).items;
    const userIds = [...new Set(students.filter(({ email }) => addresses.has(email)).map(({ userId }) => userId))];
    await ok(admin.post('/admin/invitations', { userIds }));
    await expectMail(
      [...addresses].map((email) => `${email} Your account at Hoiban is ready`),
      'invitations',
    );

    async function close(lessons: Lesson[], path: string, body: unknown) {
      const outcome = await ok(admin.post(path, body));
      const notices = noticesOf(lessons, 'Lesson cancelled', 'lessons cancelled');
      expect([outcome.cancelled, outcome.audience.families + outcome.audience.tutors]).toEqual([
        lessons.length,
        notices.length,
      ]);
      await expectMail(notices, 'a closure');
      for (const lesson of lessons) lesson.isOn = false;
      return outcome.closures[0];
    }
    const lessonsOn = (...dates: string[]) => LESSONS.filter(({ date }) => dates.includes(date));
    const classIdOf = ({ course, dayIndexes, time }: Lesson) =>
      classes.find((one) => one.classTypeName === course && one.day === DAYS[dayIndexes[0]] && one.time === time).id;
    const change = async (lesson: Lesson, action: string, body: unknown) =>
      ok(admin.post(`/admin/lessons/${(await lessonOn(school, classIdOf(lesson), lesson.date)).id}/${action}`, body));

    await close(lessonsOn(...HOLIDAYS), '/admin/closures/batch', await ok(admin.get('/admin/closures/holidays')));

    /** What staff do on some evenings, after the reminders for the next day have gone out. */
    const evenings: Record<string, () => Promise<void>> = {
      async '2027-01-24'() {
        const [lesson] = lessonsOn('2027-01-26');
        const to = { date: '2027-01-28', time: '6:00 PM' };
        await change(lesson, 'move', to);
        await expectMail(noticesOf([lesson], 'Lesson moved'), 'a move');
        Object.assign(lesson, to);
      },
      async '2027-02-16'() {
        const [lesson] = lessonsOn('2027-02-17');
        const notices = noticesOf([lesson], 'Change of tutor');
        const cover = TUTORS[(TUTORS.indexOf(lesson.tutor) + 6) % 12];
        await change(lesson, 'substitute', { tutorId: tutorIds.get(cover) });
        lesson.tutor = cover;
        const toCover = ['Change of tutor', 'Reminder'].map((news) => `${cover.email} ${news}: ${titleOf(lesson)}`);
        await expectMail([...notices, ...toCover], 'a substitute');
      },
      async '2027-03-02'() {
        const lessons = lessonsOn('2027-03-04');
        const { id } = await close(lessons, '/admin/closures', { name: 'False alarm', firstDate: '2027-03-04' });
        await ok(admin.delete(`/admin/closures/${id}`));
        await expectMail(noticesOf(lessons, 'Lesson back on', 'lessons back on'), 'an undone closure');
        for (const lesson of lessons) lesson.isOn = true;
      },
      async '2027-04-06'() {
        const lessons = lessonsOn('2027-04-07').filter(({ time }) => time >= '4:00 PM');
        await close(lessons, '/admin/closures', { name: 'Typhoon', firstDate: '2027-04-07', startTime: '4:40 PM' });
        const makeUp = { ...lessons[0], date: '2027-04-11', time: '2:00 PM', isOn: true };
        await ok(
          admin.post(`/admin/classes/${classIdOf(lessons[0])}/lessons`, { date: makeUp.date, time: makeUp.time }),
        );
        await expectMail(noticesOf([makeUp], 'Make-up lesson'), 'a make-up');
        LESSONS.push(makeUp);
      },
    };

    for (let date = addDays(FIRST_DATE, -1); date <= LAST_DATE; date = addDays(date, 1)) {
      await school.travel(`${date}T21:00+08:00`);
      const tomorrow = lessonsOn(addDays(date, 1)).filter(({ isOn }) => isOn);
      await expectMail(tomorrow.flatMap(remindersOf), date);
      if (!evenings[date]) continue;
      await admin.logIn();
      await evenings[date]();
    }

    expect((await ok(admin.get('/admin/classes?status=completed'))).total).toBe(60);
    const february = LESSONS.filter(({ date, isOn }) => isOn && date.startsWith('2027-02'));
    const hours = (await ok(admin.get('/admin/hours?month=2027-02'))).items;
    expect(Object.fromEntries(hours.map(({ tutorName, minutes }) => [tutorName, minutes / 60]))).toEqual(
      Object.fromEntries(
        TUTORS.map((tutor) => [tutor.name, february.filter((lesson) => lesson.tutor === tutor).length]),
      ),
    );

    const next = { name: 'Summer', firstDate: '2027-05-10', lastDate: '2027-05-30', holdUntil: '2027-04-25' };
    await ok(admin.post('/admin/terms', { classIds: classes.map(({ id }) => id), ...next }));
    await school.settle();
    const board = async () => (await ok(admin.get('/admin/renewals?limit=1000'))).items;
    const sayYes = async (renewals) => {
      for (const { classId, learnerId } of renewals)
        await ok(admin.post('/admin/renewals', { classId, learnerId, answer: 'yes' }));
    };
    await sayYes((await board()).filter(({ isUnreached }) => !isUnreached));
    // Long after the hold's date, the seats of the 180 families who were never mailed are still theirs.
    await school.travel('2027-05-03T10:00+08:00');
    const silent = (await board()).filter(({ answer }) => answer === 'silent');
    expect(silent.map(({ status }) => status)).toEqual(Array(180).fill('offered'));
    await sayYes(silent);
    const shapes = (some) =>
      some
        .map((one) =>
          JSON.stringify(pick(one, ['name', 'track', 'meetings', 'roomId', 'visibility', 'currentEnrollment'])),
        )
        .toSorted();
    expect(shapes((await ok(admin.get('/admin/classes?isLive=true'))).items)).toEqual(shapes(classes));
  },
);
