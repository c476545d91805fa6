import { PASSWORD, ok } from '../../support/client.ts';
import { upload } from '../../support/spreadsheets.ts';
import type { BuiltSchool } from './built-school.ts';
import { prepareNews } from './news.ts';

export const STORY_START = '2027-03-01T10:00+08:00';

/** Half a month of a made-up school, which ends with its workers stopped. Gives what must go on working. */
export async function playStory(school: BuiltSchool) {
  const { admin, mailbox } = school;
  const setSettings = (fields: object) => ok(admin.patch('/admin/settings', fields));
  await setSettings({
    brandName: 'Sample School 樣本',
    supportEmail: 'help@example.com',
    dailyDigest: true,
    weeklyDigest: true,
  });
  const regular = await teachRegulars(school);
  await school.travel('2027-03-08T20:00+08:00');
  await ok(
    admin.patch(`/admin/lessons/${regular.lessonId}/attendance`, {
      marks: [{ learnerId: regular.member.learnerId, status: 'late' }],
    }),
  );

  // The same news three times: mailed, then written down but held, then not yet looked at by any worker.
  await school.travel('2027-03-15T10:00+08:00');
  const [sent, held, owed] = [
    await prepareNews(school, 'sent'),
    await prepareNews(school, 'held'),
    await prepareNews(school, 'owed'),
  ];
  await sent();
  mailbox.refuse = (address) => ({ 'bounced@example.com': 550, 'admin@example.com': 451 })[address];
  await register(school, 'bounced');
  await school.settle();
  await setSettings({ holdMail: true });
  await held();
  const closed = await closeAccountWithSiblings(school);
  await school.stopWorkers();
  await owed();
  await setSettings({ holdMail: false });
  await school.attemptMail('test');
  await ok(
    upload(
      admin,
      'Name,Email,Course,Level,Free times\nSample Imported,imported@example.com,Mandarin,HSK 1,Tue 4pm-5pm',
    ),
  );
  await school.visitor().post('/auth/login', { email: regular.member.email, password: 'a wrong password' });

  const linkTo = (address: string, path: string) => {
    const link = new RegExp(`${path}\\?token=[\\w.-]*[\\w-]`);
    return {
      address,
      path: mailbox
        .to(address)
        .map(({ text }) => link.exec(text)?.[0])
        .findLast(Boolean),
    };
  };
  return {
    now: school.now(),
    logins: [admin, regular.member].map(({ email, cookie }) => ({ email, password: PASSWORD, cookie })),
    feeds: await Promise.all(
      regular.feeds.map(async (url) => ({
        path: new URL(url).pathname,
        uids: (await (await fetch(url)).text()).match(/(?<=^UID:).*/gm),
      })),
    ),
    links: [
      linkTo('sent.forgetful@example.com', '/reset-password'),
      linkTo('sent.invited@example.com', '/reset-password'),
      linkTo('sent.staff@example.com', '/reset-password'),
      linkTo('sent.joined@example.com', '/confirm-email'),
      linkTo('sent.new-address@example.com', '/confirm-email'),
      linkTo(regular.member.email, '/unsubscribe'),
    ],
    closed,
  };
}

function register(school: BuiltSchool, label: string) {
  return school.visitor().register({ name: `Sample ${label}`, email: `${label}@example.com` });
}

async function addClass({ admin }: BuiltSchool, fields: object) {
  const [{ id: classTypeId }] = (await ok(admin.get('/class-types'))).items;
  return ok(admin.post('/admin/classes', { classTypeId, day: 'Tuesday', time: '9:00 AM', totalSpots: 1, ...fields }));
}

/** What needs time to pass: lessons taught, reminders, an offer that expires and a long wait. */
async function teachRegulars(school: BuiltSchool) {
  const { admin } = school;
  const tutor = await ok(
    admin.post('/admin/tutors', {
      name: 'Sample Tutor',
      email: 'tutor@example.com',
      languages: ['mandarin', 'cantonese'],
    }),
  );
  const { id, classTypeId } = await addClass(school, { tutorId: tutor.id, feeNote: 'HK$280 a lesson' });
  const [member, leaver, silent] = await Promise.all(
    ['regular', 'leaver', 'silent'].map((label) => register(school, label)),
  );
  const seat = await leaver.join(id);
  await silent.join(id, { waitlist: true });
  await ok(leaver.delete(`/enrollments/${seat.id}`));
  await ok(admin.patch(`/admin/classes/${id}`, { totalSpots: 2 }));
  await member.join(id);
  await ok(
    leaver.post('/availability', { classTypeId, goal: 'hsk', goalLevel: '6', availabilities: ['Friday-9:00 AM'] }),
  );
  const feeds = [
    await ok(member.post('/me/calendar-feed')),
    await ok(admin.post(`/admin/tutors/${tutor.id}/calendar-feed`)),
  ];
  const [lesson] = (await ok(admin.get(`/admin/lessons?classId=${id}`))).items;
  return { member, lessonId: lesson.id, feeds: feeds.map(({ url }) => url) };
}

/** One child is seated and one waits, with another family behind them. The first release could not free these. */
async function closeAccountWithSiblings(school: BuiltSchool) {
  const { id: classId } = await addClass(school, { day: 'Monday' });
  const [parent, next] = [await register(school, 'closed'), await register(school, 'next-in-line')];
  for (const name of ['Sample Elder', 'Sample Younger']) {
    await ok(parent.post('/me/learners', { name, ageBand: 'primary' }));
    const child = (await ok(parent.get('/me'))).learners.find((learner) => learner.name === name);
    await parent.join(classId, { learnerId: child.id, waitlist: true });
  }
  await next.join(classId, { waitlist: true });
  await school.settle();
  await ok(parent.post('/me/close', { currentPassword: PASSWORD }));
  await school.settle();
  return { userId: parent.id, classId, nextInLine: next.email };
}
