/** Mail that staff ask for. */
import { aside, button, fact, facts, text } from '../letters/letter.ts';
import { label } from '../letters/vocabulary.ts';
import { db } from '../tables.ts';
import { ownWords } from './announcements.ts';
import { defineMail } from './mail.ts';
import { about, classTitle, namingFacts, readClass, readPlace, type ClassFacts, type Place } from './places.ts';
import { SAMPLE_CLASS, SAMPLE_ID, SAMPLE_PLACE } from './samples.ts';

interface Joiner {
  classId: string;
  holderName: string;
  email: string;
  phone: string;
  enrolled: number;
  totalSpots: number;
}

export const joinedNotice = defineMail<Joiner & { place: Place }>({
  kind: 'joined_notice',
  audience: 'school',
  on: {
    'enrollment.joined': ({ payload }) => payload.source !== 'import' && payload.source !== 'renewal' && about(payload),
    'enrollment.accepted': ({ payload }) => about(payload),
  },
  async load({ enrollmentId, userId, classId }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled'], tools);
    const joiner = await tools.database.row(
      db
        .selectFrom(['users as u', 'classes as c'])
        .innerJoin('class_seats as seats', 'seats.classId', 'c.id')
        .select(['seats.classId', 'u.name as holderName', 'u.email', 'u.phone', 'c.totalSpots', 'seats.enrolled'])
        .where((eb) => eb.and({ 'u.id': userId, 'u.isClosed': false, 'c.id': classId })),
    );
    return place && joiner && { ...joiner, place };
  },
  write({ place, classId, holderName, email, phone, enrolled, totalSpots }, v) {
    const [name, title] = [place.learnerName, classTitle(v, place)];
    return {
      subject: v.say(`${name} joined ${title}`, `${name}已報讀${title}`, `${name}已报名${title}`),
      heading: v.say('A student has joined', '有學員報名', '有学员报名'),
      blocks: [
        facts([
          ...namingFacts(v, place),
          fact(v.say('Enrolled', '報名人數', '报名人数'), `${enrolled}/${totalSpots}`),
          fact(v.say('Booked by', '報名人', '报名人'), holderName !== name && holderName),
          fact(label(v, 'email'), email),
          fact(label(v, 'phone'), phone),
        ]),
        button(v.say('Open the class', '查看班別', '查看班级'), v.link(`/admin/class/${classId}`)),
      ],
    };
  },
  sample: {
    place: SAMPLE_PLACE,
    classId: SAMPLE_ID,
    holderName: 'Sample Parent',
    email: 'sample@example.com',
    phone: '+85290000000',
    enrolled: 4,
    totalSpots: 5,
  },
});

export const classMessage = defineMail<{ subject: string; message: string; weekly: ClassFacts }, { messageId: string }>(
  {
    kind: 'class_message',
    audience: 'account',
    topic: 'announcement',
    async load({ classId, facts: { messageId } }, tools) {
      const weekly = await readClass(classId, tools);
      const written = await tools.database.row(
        db.selectFrom('class_messages').select(['subject', 'message']).where('id', '=', messageId),
      );
      return weekly && written && { ...written, weekly };
    },
    write({ weekly, ...words }, v) {
      const [title, zone] = [classTitle(v, weekly), v.zone()];
      const draft = ownWords(words);
      return {
        ...draft,
        blocks: [
          ...draft.blocks,
          aside(
            v.say(
              `Sent to the members of ${title} (${zone}).`,
              `此訊息寄給${title}的所有學員，時間為${zone}。`,
              `此消息发给${title}的所有学员，时间为${zone}。`,
            ),
          ),
        ],
      };
    },
    sample: {
      subject: 'A sample subject',
      message: 'A sample message from staff.\n\nIt keeps its paragraphs.',
      weekly: SAMPLE_CLASS,
    },
  },
);

export const testMail = defineMail<object>({
  kind: 'test',
  audience: 'account',
  load: async () => ({}),
  write: (_, v) => ({
    subject: v.say(
      `Test mail from ${v.school.brandName}`,
      `${v.school.brandName} 的測試電郵`,
      `${v.school.brandName} 的测试邮件`,
    ),
    heading: v.say('Mail is working', '電郵運作正常', '邮件收发正常'),
    blocks: [
      text(
        v.say(
          'You asked for this test in the console. If it landed in spam, ask whoever runs your domain to check its SPF and DKIM records.',
          '這是你在管理後台要求的測試。如它被當作垃圾郵件，請網域管理員檢查 SPF 和 DKIM 記錄。',
          '这是你在管理后台发起的测试。如果它被当作垃圾邮件，请域名管理员检查 SPF 和 DKIM 记录。',
        ),
      ),
      button(v.say('Open the mail log', '查看電郵記錄', '查看邮件记录'), v.link('/admin/mail')),
    ],
  }),
  sample: {},
});
