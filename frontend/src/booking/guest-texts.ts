import { translated } from '../locales/translated.ts';

/** What families and tutors both read about a register. */
export const useGuestText = translated(
  {
    kinds: { makeup: 'Make-up', trial: 'Trial' },
    marks: { present: 'Present', late: 'Late', absent: 'Absent', excused: 'On leave' },
    chooseLesson: 'Choose a lesson',
    moreDates: 'Show more dates',
    trialTitle: 'Book a Trial',
    trialLead: 'Try one lesson before you join.',
    noTrials: 'No trial is possible now',
    noTrialsText: 'This class has no coming lesson with a seat for a trial.',
    bookTrial: 'Book the Trial',
    trialBooked: 'The trial is booked.',
  },
  {
    kinds: { makeup: '補課', trial: '試堂' },
    marks: { present: '出席', late: '遲到', absent: '缺席', excused: '請假' },
    chooseLesson: '請選擇課堂',
    moreDates: '顯示更多日期',
    trialTitle: '預約試堂',
    trialLead: '報名前先試上一堂。',
    noTrials: '暫時未能試堂',
    noTrialsText: '這一班未來的課堂都沒有試堂空位。',
    bookTrial: '確認預約',
    trialBooked: '已預約試堂。',
  },
  {
    kinds: { makeup: '补课', trial: '试听' },
    marks: { present: '出席', late: '迟到', absent: '缺席', excused: '请假' },
    chooseLesson: '请选择一节课',
    moreDates: '显示更多日期',
    trialTitle: '预约试听',
    trialLead: '报名前先试听一节。',
    noTrials: '暂时不能试听',
    noTrialsText: '这个班接下来的课都没有试听空位。',
    bookTrial: '确认预约',
    trialBooked: '已预约试听。',
  },
);
