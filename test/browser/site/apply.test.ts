import { describe, expect, it } from 'vitest';
import { ok } from '../../support/client.ts';
import { setUpSite } from './fixture.ts';
import { FAILED_REQUEST, SCREENS } from './pages.ts';

const { school, visit } = setUpSite({ workers: false });

const PDF = Buffer.from('%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\n%%EOF\n');
const PROGRAM = Buffer.concat([Buffer.from('MZ'), Buffer.alloc(200)]);

describe.each(SCREENS)('at $width px', ({ width, device }) => {
  it('checks an application in order, and stores it with its resume under its own name', async () => {
    const email = `tutor${width}@example.com`;
    const site = await visit({ ...device, expectedErrors: FAILED_REQUEST });
    const attach = (name, buffer) =>
      site.page.locator('input[type=file]').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
    const remedies: [string, () => Promise<unknown>][] = [
      ['First name is required', () => site.fill({ 'First Name': 'Sample' })],
      ['Last name is required', () => site.fill({ 'Last Name': 'Applicant' })],
      ['Email is required', () => site.fill({ 'Email Address': 'nobody' })],
      ['Please enter a valid email', () => site.fill({ 'Email Address': email })],
      ['Phone number is required', () => site.fill({ 'Phone Number': '9123 4567' })],
      [
        'Phone number must start with a country code (e.g., +852)',
        () => site.fill({ 'Phone Number': '+852 9123 4567' }),
      ],
      ['Please select at least one subject', () => site.choose('Cantonese')],
      ['Please describe your teaching experience', () => site.fill({ 'Teaching Experience': '𨋢'.repeat(301) })],
      ['Please describe your teaching style', () => site.fill({ 'Teaching Style': 'Patient' })],
      ['Please select at least one student group', () => site.choose('Adults')],
      ['Please select at least one curriculum', () => site.choose('HSK')],
      ['Please select at least one available time slot', () => site.pick('Monday at 9:00 AM')],
      ['Please upload your resume', () => attach('resume.txt', PDF)],
      ['Please upload a PDF, DOC, or DOCX file', () => attach('resume.pdf', Buffer.alloc(5 * 1024 * 1024))],
      ['File size must be less than 5MB', () => attach('program.pdf', PROGRAM)],
      ['Please upload a PDF, DOC, or DOCX file', () => attach('履歷 2027.pdf', PDF)],
    ];

    await site.open('/apply', 'Personal Information');
    for (const [message, remedy] of remedies) {
      await site.press('Submit Application');
      await site.expectAlerts(message);
      await site.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
      await remedy();
    }
    await site.sees('300/300');
    await site.check('apply');
    await site.press('Submit Application');
    await site.heading('Application Submitted!');
    await site.page.waitForURL('/');

    expect((await ok(school.admin.get(`/admin/applications?q=${email}`))).items).toMatchObject([
      { resumeName: '履歷 2027.pdf', teachingExperience: '𨋢'.repeat(300), availability: ['Monday-9:00 AM'] },
    ]);
  });
});
