/** Summaries for the notification address. They name classes, never people, so closing an account leaves no trace here. */
import { sumBy } from 'es-toolkit/math';
import { aside, button, fact, facts, list, present, text, type Block, type Maybe } from '../letters/letter.ts';
import { counted } from '../letters/vocabulary.ts';
import type { Voice } from '../letters/voice.ts';
import { readDigest, type ClassActivity, type Digest, type Period } from './digest-figures.ts';
import { defineMail } from './mail.ts';
import { classTitle } from './places.ts';
import { SAMPLE_CLASS } from './samples.ts';

const MOST_CLASSES = 40;

function activityLines(v: Voice, activity: ClassActivity): string[] {
  const { joins, leaves, waitlisted } = activity;
  const seats = `${activity.enrolled}/${activity.totalSpots}`;
  const figures = present([
    activity.isNextTerm && v.say('Next term', '下學期', '下学期'),
    v.say(`${seats} enrolled`, `已報名 ${seats}`, `已报名 ${seats}`),
    joins > 0 && v.say(`${joins} joined`, `${joins} 人加入`, `${joins} 人加入`),
    leaves > 0 && v.say(`${leaves} left`, `${leaves} 人退出`, `${leaves} 人退出`),
    waitlisted > 0 && v.say(`${waitlisted} on the waitlist`, `${waitlisted} 人候補`, `${waitlisted} 人候补`),
  ]);
  return [classTitle(v, activity), figures.join(' · ')];
}

function chores(v: Voice, { proposals, applications, failedMail }: Digest['totals']): string[] {
  return present([
    proposals > 0 &&
      v.say(
        `${counted(proposals, 'proposal')} to approve`,
        `${proposals} 個開班建議待批`,
        `${proposals} 个开班建议待批`,
      ),
    applications > 0 &&
      v.say(
        `${counted(applications, 'tutor application')} to read`,
        `${applications} 份導師申請待閱`,
        `${applications} 份教师申请待阅`,
      ),
    failedMail > 0 &&
      v.say(
        `${counted(failedMail, 'mail')} that could not be delivered`,
        `${failedMail} 封電郵未能寄出`,
        `${failedMail} 封邮件未能送达`,
      ),
  ]);
}

function digestBlocks(v: Voice, { classes, totals }: Digest, listed: ClassActivity[]): Maybe<Block>[] {
  // A copy for the next term is not counted on top of the class that it follows.
  const running = classes.filter(({ isNextTerm }) => !isNextTerm);
  const [taken, seats] = [sumBy(running, (each) => each.enrolled), sumBy(running, (each) => each.totalSpots)];
  const percent = seats && Math.round((100 * taken) / seats);
  const { requests, waiting } = totals;
  const [zone, rest] = [v.zone(), listed.length - MOST_CLASSES];
  return [
    facts([
      fact(v.say('Joined', '加入', '加入'), String(sumBy(classes, ({ joins }) => joins))),
      fact(v.say('Left', '退出', '退出'), String(sumBy(classes, ({ leaves }) => leaves))),
      fact(v.say('Lessons', '課堂', '课次'), String(totals.lessons)),
      fact(
        v.say('Seats', '學位', '名额'),
        v.say(
          `${taken} of ${seats} taken (${percent}%)`,
          `${seats} 個中已用 ${taken} 個（${percent}%）`,
          `${seats} 个中已用 ${taken} 个（${percent}%）`,
        ),
      ),
      fact(
        v.say('Requests', '開班申請', '开班申请'),
        v.say(
          `${requests} new, ${waiting} waiting in all`,
          `新增 ${requests} 個，共 ${waiting} 個等候中`,
          `新增 ${requests} 个，共 ${waiting} 个等候中`,
        ),
      ),
    ]),
    list(v.say('Needs attention', '需要跟進', '需要处理'), chores(v, totals)),
    list(
      v.say(`Classes (${zone})`, `班別（${zone}）`, `班级（${zone}）`),
      listed.slice(0, MOST_CLASSES).map((activity) => activityLines(v, activity)),
    ),
    rest > 0 &&
      aside(
        v.say(
          `The console lists the other ${rest}.`,
          `其餘 ${rest} 班請見管理後台。`,
          `其余 ${rest} 个班请见管理后台。`,
        ),
      ),
    button(v.say('Open the console', '前往管理後台', '前往管理后台'), v.link('/admin')),
  ];
}

const SAMPLE_FIGURES = { joins: 2, leaves: 1, enrolled: 5, waitlisted: 1, totalSpots: 5 };
const SAMPLE_ACTIVITY: ClassActivity = { ...SAMPLE_CLASS, ...SAMPLE_FIGURES, isNextTerm: false };
const SAMPLE: Digest = {
  first: '2027-03-01',
  last: '2027-03-07',
  classes: [SAMPLE_ACTIVITY, { ...SAMPLE_ACTIVITY, joins: 0, leaves: 0, enrolled: 3, waitlisted: 0, isNextTerm: true }],
  totals: { requests: 3, waiting: 11, lessons: 2, proposals: 1, applications: 2, failedMail: 0 },
};

export const dailyDigest = defineMail<Digest, Period>({
  kind: 'daily_digest',
  audience: 'school',
  load: async (mail, { database }, school) => school.dailyDigest && readDigest(database, mail.facts, school.timeZone),
  write(digest, v) {
    const [heading, day] = [v.say('Daily enrollment summary', '每日報名摘要', '每日报名摘要'), v.date(digest.first)];
    const active = digest.classes.filter(({ joins, leaves }) => joins + leaves > 0);
    return {
      subject: heading + v.say(': ', '：', '：') + day,
      heading,
      blocks: [
        text(v.say(`What happened on ${day}.`, `以下是${day}的情況。`, `以下是${day}的情况。`)),
        ...digestBlocks(v, digest, active),
      ],
    };
  },
  sample: SAMPLE,
});

export const weeklyDigest = defineMail<Digest, Period>({
  kind: 'weekly_digest',
  audience: 'school',
  load: async (mail, { database }, school) => school.weeklyDigest && readDigest(database, mail.facts, school.timeZone),
  write(digest, v) {
    const heading = v.say('Weekly class report', '每週班別報告', '每周班级报告');
    const week = v.date(digest.first) + v.say(' to ', '至', '至') + v.date(digest.last);
    return {
      subject: heading + v.say(': ', '：', '：') + week,
      heading,
      blocks: [
        text(v.say(`The week of ${week}.`, `以下是${week}的情況。`, `以下是${week}的情况。`)),
        ...digestBlocks(v, digest, digest.classes),
      ],
    };
  },
  sample: SAMPLE,
});
