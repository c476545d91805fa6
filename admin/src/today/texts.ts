import { texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['Today', '今日', '今天'],
  walkIn: ['Walk-in', '即場報名', '现场报名'],

  lessons: ['Now and next', '現在及稍後的課堂', '现在及稍后的课次'],
  allLessons: ['All Lessons', '所有課堂', '所有课次'],
  noLessons: ['No lessons are coming up.', '暫時沒有課堂。', '暂时没有课次。'],
  now: ['Now', '現在', '现在'],
  laterToday: ['Later today', '今日稍後', '今日稍后'],
  nextDay: (day: string) => [
    `No more today. Next: ${day}`,
    `今日沒有其他課堂。下一個上課日：${day}`,
    `今日没有其他课次。下一个上课日：${day}`,
  ],

  registers: ['Registers not taken', '尚未點名', '尚未点名'],
  noRegisters: ['None from the last seven days.', '過去七日的課堂都已點名。', '过去七天的课次都已点名。'],

  away: ['Away today', '今日缺席及請假', '今日缺席及请假'],
  nobodyAway: ['Nobody is excused or marked absent.', '沒有學員請假或缺席。', '没有学员请假或缺席。'],
  excused: ['Excused', '請假', '请假'],
  absent: ['Absent', '缺席', '缺席'],

  offers: ['Waiting for an answer', '等候回覆', '等待回复'],
  noOffers: ['No offer of a seat is open.', '沒有待回覆的學位邀請。', '没有待回复的名额邀请。'],
  answerBy: (deadline: string) => [`Answer by ${deadline}`, `${deadline}前回覆`, `${deadline}前回复`],

  paused: ['Stopped answering', '多次未有回覆', '多次未回复'],
  pausedReason: [
    'Two offers went unanswered. Ask whether they still want a class.',
    '兩次邀請都未獲回覆，請問問是否仍想上課。',
    '两次邀请都未获回复，请问问是否仍想上课。',
  ],
  notTold: ['Not told yet', '尚未通知', '尚未通知'],
});
