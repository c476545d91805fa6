import { expect, test } from 'vitest';
import { LIMITS } from '../../backend/src/contract/limits.ts';
import { DAY } from '../../backend/src/platform/clock.ts';
import { Applications } from '../../backend/src/tutors/applications/applications.ts';
import { ok } from '../support/client.ts';
import { PDF, applicationForm, oldOfficeFile } from '../support/resumes.ts';
import { schoolForFile } from '../support/school.ts';

const school = schoolForFile({ workers: false });
let applicants = 0;

function apply(fields: object = {}, name?: string, resume?: Buffer | null) {
  return school
    .visitor()
    .post('/applications', applicationForm({ email: `applicant${++applicants}@example.com`, ...fields }, name, resume));
}

const pdfOfSize = (bytes: number) => Buffer.concat([PDF], bytes);

test('a resume comes back whole, under its own name', async () => {
  const { id } = await ok(apply({}, '履歷 2027.pdf'));
  const { bytes, headers } = await school.admin.get(`/admin/applications/${id}/resume`);

  expect(bytes).toEqual(PDF);
  expect(headers.get('content-type')).toBe('application/pdf');
  expect(decodeURIComponent(headers.get('content-disposition')!)).toMatch(
    /^attachment; .*filename\*=UTF-8''履歷 2027\.pdf$/,
  );
});

test.each([
  [
    'a program renamed to .pdf',
    'resume.pdf',
    Buffer.from('MZ\x90\x00\x03 program'),
    'Please upload a PDF, DOC, or DOCX file',
  ],
  ['an XLS renamed to .doc', 'resume.doc', oldOfficeFile('Workbook'), 'Please upload a PDF, DOC, or DOCX file'],
  ['a PDF named .exe', 'resume.exe', PDF, 'Please upload a PDF, DOC, or DOCX file'],
  ['a file of exactly 5 MB', 'resume.pdf', pdfOfSize(LIMITS.resumeBytes), 'File size must be less than 5MB'],
  ['a file of 12 MB', 'resume.pdf', pdfOfSize(12 * 1024 * 1024), 'File size must be less than 5MB'],
  ['no file', '', null, 'Please upload your resume'],
])('%s is refused', async (_what, name, resume, message) => {
  expect((await apply({}, name, resume)).body).toMatchObject({ status: 400, errors: { resume: message } });
});

test('a DOC, a file one byte under 5 MB, and 300 characters outside the basic plane are accepted', async () => {
  expect((await apply({}, 'Resume.DOC', oldOfficeFile('WordDocument'))).status).toBe(201);
  expect((await apply({}, 'resume.pdf', pdfOfSize(LIMITS.resumeBytes - 1))).status).toBe(201);
  expect((await apply({ teachingStyle: '𨋢'.repeat(300) })).status).toBe(201);
  expect((await apply({ teachingStyle: '𨋢'.repeat(301) })).status).toBe(400);
});

test('faults are named in the order of the form', async () => {
  const form = new FormData();
  form.set('application', JSON.stringify({ email: 'nonsense', phoneNumber: '9123 4567', subjects: [] }));
  const { body } = await school.visitor().post('/applications', form);

  expect(Object.values(body.errors)).toEqual([
    'First name is required',
    'Last name is required',
    'Please enter a valid email',
    'Phone number must start with a country code (e.g., +852)',
    'Please select at least one subject',
    'Please describe your teaching experience',
    'Please describe your teaching style',
    'Please select at least one student group',
    'Please select at least one curriculum',
    'Please select at least one available time slot',
  ]);
});

test('one address can apply five times a day', async () => {
  const statuses = [];
  for (let sent = 0; sent < 6; sent++) statuses.push((await apply({ email: 'eager@example.com' })).status);
  expect(statuses).toEqual([201, 201, 201, 201, 201, 429]);
});

test('accepting makes one tutor with the applicant’s times', async () => {
  const { id } = await ok(apply({ lastName: '100% Accepted' }));
  const review = (status: string) => school.admin.patch(`/admin/applications/${id}`, { status });
  await Promise.all([review('accepted'), review('accepted')]);

  expect(await ok(school.admin.get('/admin/tutors?language=cantonese&q=100%25'))).toMatchObject({
    total: 1,
    items: [
      { name: 'Sample 100% Accepted', phone: '+85291234567', availability: ['Monday-7:00 PM', 'Monday-7:30 PM'] },
    ],
  });
  expect((await ok(school.admin.get('/admin/applications?q=sample %25'))).total).toBe(1);
  expect((await review('rejected')).body.code).toBe('application_accepted');
});

test('a rejected application and its resume are purged after 12 months', async () => {
  const [rejected, open] = [await ok(apply()), await ok(apply())];
  await ok(school.admin.patch(`/admin/applications/${rejected.id}`, { status: 'rejected' }));
  const statusesAfter = async (days: number) => {
    school.clock.advance(days * DAY);
    await school.app.get(Applications).purgeRejected();
    await school.admin.logIn();
    return Promise.all(
      [rejected, open].map(async ({ id }) => (await school.admin.get(`/admin/applications/${id}/resume`)).status),
    );
  };

  expect(await statusesAfter(364)).toEqual([200, 200]);
  expect(await statusesAfter(1)).toEqual([404, 200]);
});
