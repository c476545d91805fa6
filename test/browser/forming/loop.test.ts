import { expect, test } from 'vitest';
import { PHONE } from '../../support/browser.ts';
import type { Client } from '../../support/client.ts';
import { answer, newCourse } from '../../support/forming.ts';
import { onlyMail, subjectsFor } from '../../support/mail.ts';
import { setUpSite } from '../site/fixture.ts';
import type { Site } from '../site/pages.ts';

const { school, visit } = setUpSite();

async function approve(staff: Site, proposal: string) {
  await staff.press('Approve', staff.card(proposal));
  await staff.sees('will be offered a seat.', staff.dialog);
  await staff.press('Send Offers', staff.dialog);
  await staff.sees('Approved: 3 offers sent.');
  await school.settle();
}

async function acceptFromMail(site: Site, student: Client) {
  const [link] = onlyMail(school, student, /^Seat offered/).text.match(/http:\S+\/my-classes\S*/)!;
  await site.open(link);
  await site.press('Accept');
  await site.heading('Your Classes');
}

test('three students mark times, an admin approves, all accept, and every mail arrives', async () => {
  const staff = await visit({ as: school.admin });
  await staff.open('/admin/proposals', 'No proposals right now');

  const students = await school.students(3);
  const sites = await Promise.all(students.map((student) => visit({ as: student })));
  for (const site of sites) {
    await site.open(`/start/${school.mandarin}`);
    await site.pick('Wednesday at 7:00 PM', 'Wednesday at 7:30 PM');
    await site.press('Submit Availability');
    await site.choose('Light Conversational (no homework)');
    await site.press('Submit');
    await site.heading('Availability Submitted');
  }

  for (const { name } of students) await staff.sees(name, staff.card('Mandarin, Wednesday 7:00 PM'));
  await approve(staff, 'Mandarin, Wednesday 7:00 PM');
  for (const [index, site] of sites.entries()) await acceptFromMail(site, students[index]);
  await staff.press('View the class');
  await staff.sees(/^Active$/);

  await school.travel('2027-03-02T19:00+08:00');
  for (const student of students) {
    const kinds = subjectsFor(school, student).map((subject) => subject.split(':')[0]);
    expect(kinds.filter((kind) => kind !== 'Seat reserved')).toEqual([
      'Availability received',
      'Seat offered',
      'Class confirmed',
      'Reminder',
    ]);
    expect(onlyMail(school, student, /^Reminder/).text).toMatch(/3 March.*7:00 PM/s);
  }
});

test('a hint leads from My Classes to an enrolled class', async () => {
  const course = await newCourse(school);
  const others = await course.waiters(2, ['Thursday-4:00 PM', 'Thursday-4:30 PM']);
  const student = await course.waiter(['Thursday-4:30 PM', 'Thursday-5:00 PM']);
  expect(await course.proposals()).toEqual([]);

  const site = await visit({ ...PHONE, as: student });
  await site.open('/my-classes');
  await site.sees('a class can form with 2 other learners');
  expect(await site.page.getByRole('main').innerText()).not.toContain(others[0].name);
  await site.press('Add This Time');

  const staff = await visit({ as: school.admin });
  await staff.open('/admin/proposals');
  await approve(staff, 'Thursday 4:00 PM');
  for (const other of others) await answer(other, 'accept');
  await acceptFromMail(site, student);
  await site.sees('Thu 4 March, 4:00 PM', site.section('Next lesson'));
  expect(await student.enrollments()).toMatchObject([{ status: 'enrolled', class: { status: 'active' } }]);
});
