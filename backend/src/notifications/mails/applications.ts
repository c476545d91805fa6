/** Someone applies to teach. */
import { sql } from '../../platform/database/sql.ts';
import { button, fact, facts, text } from '../letters/letter.ts';
import { defineMail } from './mail.ts';
import { SAMPLE_ID } from './samples.ts';

export const applicationReceived = defineMail<object>({
  kind: 'application_received',
  audience: 'applicant',
  on: { 'application.submitted': ({ payload }) => payload },
  load: async () => ({}),
  write: (_, v) => ({
    subject: v.say('We have received your application', '已收到你的導師申請', '已收到你的教师申请'),
    heading: v.say('Thank you for applying', '多謝你的申請', '感谢你的申请'),
    blocks: [
      text(
        v.say(
          `Your application to teach at ${v.school.brandName} has arrived, with your resume. We'll review your application and get back to you within 3-5 business days.`,
          `我們已收到你加入 ${v.school.brandName} 任教的申請及履歷，並會在 3 至 5 個工作天內審閱及回覆。`,
          `我们已收到你加入 ${v.school.brandName} 任教的申请及简历，并会在 3 至 5 个工作日内审阅并回复。`,
        ),
      ),
    ],
  }),
  sample: {},
});

interface Applicant {
  id: string;
  name: string;
  email: string;
  phone: string;
  subjects: string[];
}

export const applicationNotice = defineMail<Applicant>({
  kind: 'application_notice',
  audience: 'school',
  on: { 'application.submitted': ({ payload }) => payload },
  load: ({ applicationId }, { database }) =>
    database.row(sql`
      select id, first_name || ' ' || last_name as name, email, phone_number as phone, subjects
      from applications where id = ${applicationId}`),
  write: ({ id, name, email, phone, subjects }, v) => ({
    subject: `New tutor application: ${name}`,
    heading: 'New tutor application',
    blocks: [
      text('The applicant has been promised an answer within 3-5 business days.'),
      facts([fact('Name', name), fact('Email', email), fact('Phone', phone), fact('Subjects', v.join(subjects))]),
      button('Read the application', v.link(`/admin/applications/${id}`)),
    ],
  }),
  sample: {
    id: SAMPLE_ID,
    name: 'Sample Applicant',
    email: 'sample@example.com',
    phone: '+85290000000',
    subjects: ['Mandarin'],
  },
});
