/** Someone applies to teach. */
import { button, fact, facts, text } from '../letters/letter.ts';
import { course, label } from '../letters/vocabulary.ts';
import { db } from '../tables.ts';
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

export const applicationDecided = defineMail<{ isAccepted: boolean }, { status: string }>({
  kind: 'application_decided',
  audience: 'applicant',
  on: {
    'application.status_changed': ({ payload: { applicationId, status, isTold } }) =>
      isTold && (status === 'accepted' || status === 'rejected') && { applicationId, facts: { status } },
  },
  async load({ applicationId, facts: { status } }, { database }) {
    const now = await database.row(db.selectFrom('applications').select('status').where('id', '=', applicationId));
    return now?.status === status && { isAccepted: status === 'accepted' };
  },
  write({ isAccepted }, v) {
    const { brandName } = v.school;
    const welcome = v.say(
      `We are glad to accept your application to teach at ${brandName}. We will be in touch about your first classes.`,
      `我們很高興接納你加入 ${brandName} 任教的申請，稍後會與你商討課堂安排。`,
      `我们很高兴接受你加入 ${brandName} 任教的申请，稍后会与你商量课程安排。`,
    );
    const regret = v.say(
      `Thank you for applying to teach at ${brandName}. We are sorry that we cannot offer you classes at this time.`,
      `多謝你申請在 ${brandName} 任教。很抱歉，我們暫時未能為你安排課堂。`,
      `感谢你申请在 ${brandName} 任教。很抱歉，我们暂时无法为你安排课程。`,
    );
    return {
      subject: v.say(
        `Your application to ${brandName}`,
        `你在 ${brandName} 的導師申請`,
        `你在 ${brandName} 的教师申请`,
      ),
      heading: isAccepted
        ? v.say('Welcome', '歡迎加入', '欢迎加入')
        : v.say('About your application', '申請結果', '申请结果'),
      blocks: [text(isAccepted ? welcome : regret)],
    };
  },
  sample: { isAccepted: true },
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
  async load({ applicationId }, { database }) {
    const row = await database.row(
      db
        .selectFrom('applications')
        .select(['id', 'firstName', 'lastName', 'email', 'phoneNumber as phone', 'subjects'])
        .where('id', '=', applicationId),
    );
    return row && { ...row, name: `${row.firstName} ${row.lastName}` };
  },
  write: ({ id, name, email, phone, subjects }, v) => ({
    subject: v.say(`New tutor application: ${name}`, `新的導師申請：${name}`, `新的教师申请：${name}`),
    heading: v.say('New tutor application', '新的導師申請', '新的教师申请'),
    blocks: [
      text(
        v.say(
          'The applicant has been promised an answer within 3-5 business days.',
          '我們已答應申請人在 3 至 5 個工作天內回覆。',
          '我们已答应申请人在 3 至 5 个工作日内回复。',
        ),
      ),
      facts([
        fact(v.say('Name', '姓名', '姓名'), name),
        fact(label(v, 'email'), email),
        fact(label(v, 'phone'), phone),
        fact(v.say('Subjects', '任教科目', '任教科目'), v.join(subjects.map((subject) => course(v, subject)))),
      ]),
      button(v.say('Read the application', '查看申請', '查看申请'), v.link(`/admin/applications/${id}`)),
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
