/** Mail that staff ask for. */
import { sql } from '../../platform/database/sql.ts';
import { aside, button, fact, facts, text } from '../letters/letter.ts';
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
    'enrollment.joined': ({ payload }) => payload.source !== 'import' && about(payload),
    'enrollment.accepted': ({ payload }) => about(payload),
  },
  async load({ enrollmentId, userId, classId }, tools) {
    const place = await readPlace(enrollmentId, ['enrolled'], tools);
    const joiner = await tools.database.row<Joiner>(sql`
      select c.id as "classId", u.name as "holderName", u.email, u.phone, c.total_spots as "totalSpots",
        (select count(*) from enrollments where class_id = c.id and status = 'enrolled') as enrolled
      from users u, classes c where u.id = ${userId} and u.closed_at is null and c.id = ${classId}`);
    return place && joiner && { ...joiner, place };
  },
  write: ({ place, classId, holderName, email, phone, enrolled, totalSpots }, v) => ({
    subject: `${place.learnerName} joined ${classTitle(v, place)}`,
    heading: 'A student has joined',
    blocks: [
      facts([
        ...namingFacts(v, place),
        fact('Enrolled', `${enrolled}/${totalSpots}`),
        fact('Booked by', holderName !== place.learnerName && holderName),
        fact('Email', email),
        fact('Phone', phone),
      ]),
      button('Open the class', v.link(`/admin/class/${classId}`)),
    ],
  }),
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
    async load({ classId, facts: { messageId } }, tools) {
      const weekly = await readClass(classId, tools);
      const written = await tools.database.row<{ subject: string; message: string }>(
        sql`select subject, message from class_messages where id = ${messageId}`,
      );
      return weekly && written && { ...written, weekly };
    },
    write({ subject, message, weekly }, v) {
      const [title, zone] = [classTitle(v, weekly), v.zone()];
      return {
        subject,
        heading: subject,
        blocks: [
          text(message.replace(/\r\n?/g, '\n')),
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
    subject: `Test mail from ${v.school.brandName}`,
    heading: 'Mail is working',
    blocks: [
      text(
        'You asked for this test in the console. If it landed in spam, ask whoever runs your domain to check its SPF and DKIM records.',
      ),
      button('Open the mail log', v.link('/admin/mail')),
    ],
  }),
  sample: {},
});
