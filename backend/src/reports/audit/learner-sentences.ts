import type { RequestSource } from '../../availability/events.ts';
import type { LiveStatus } from '../../classes/events.ts';
import { say } from '../../platform/wording.ts';
import { counted, fixed, shortDate, type Phrase, type Sentences } from './wording.ts';

const PLACES: Record<LiveStatus, Phrase> = {
  enrolled: ['seat in', '學位', '名额'],
  offered: ['offer for', '學位邀請', '名额邀请'],
  waitlisted: ['waitlist place for', '候補位置', '候补位置'],
};
const ENDINGS: Record<'cancelled' | 'dissolved' | 'completed', Phrase> = {
  cancelled: ['cancelled', '已取消', '已取消'],
  dissolved: ['dissolved', '未能開成', '未能开成'],
  completed: ['completed', '已完結', '已结课'],
};
const LEAVINGS: Record<'own_choice' | 'staff' | 'moved' | 'account_closed' | 'end_date', Phrase> = {
  end_date: [
    '{learner} left {place} on the date that was set',
    '{learner}已按設定日期離開{place}',
    '{learner}已按设定日期离开{place}',
  ],
  own_choice: ['{learner} left {place}', '{learner}退出了{place}', '{learner}退出了{place}'],
  staff: ['{learner} was removed from {place}', '{learner}已被移出{place}', '{learner}已被移出{place}'],
  moved: ['{learner} was moved out of {place}', '{learner}已轉出{place}', '{learner}已转出{place}'],
  account_closed: [
    '{learner} left {place}, as the account was closed',
    '帳戶已關閉，{learner}退出了{place}',
    '账户已注销，{learner}退出了{place}',
  ],
};
const GIVEN_BY: Record<RequestSource, Phrase> = {
  own: ['', '', ''],
  staff: [' by staff', '由職員', '由员工'],
  import: [' by an import', '經匯入', '通过导入'],
};

function request(english: string, traditional: string, simplified: string): ReturnType<typeof fixed> {
  return fixed(
    `{learner}'s request for {course} ${english}`,
    `{learner}的{course}時間登記${traditional}`,
    `{learner}的{course}时间登记${simplified}`,
  );
}

const added = fixed('{learner} was added to {class}', '{learner}已獲安排加入{class}', '{learner}已被安排加入{class}');
const joined = fixed('{learner} joined {class}', '{learner}加入了{class}', '{learner}加入了{class}');

export const LEARNER_SENTENCES = {
  'enrollment.joined': (event, names) => (event.source === 'staff' ? added : joined)(event, names),
  'enrollment.imported': fixed(
    '{learner} was imported into {class}',
    '{learner}已匯入{class}',
    '{learner}已导入{class}',
  ),
  'enrollment.moved': fixed(
    '{learner} was moved from {fromClass} to {class}',
    '{learner}由{fromClass}轉到{class}',
    '{learner}从{fromClass}转到{class}',
  ),
  'enrollment.waitlisted': fixed(
    '{learner} joined the waitlist for {class}',
    '{learner}開始候補{class}',
    '{learner}开始候补{class}',
  ),
  'enrollment.prioritised': fixed(
    '{learner} was moved to the front of the waitlist for {class}',
    '{learner}移至{class}的候補首位',
    '{learner}移至{class}的候补首位',
  ),
  'enrollment.offered': fixed(
    '{learner} was offered a seat in {class}',
    '{learner}獲邀加入{class}',
    '{learner}获邀加入{class}',
  ),
  'enrollment.accepted': fixed(
    '{learner} accepted a seat in {class}',
    '{learner}接受了{class}的學位',
    '{learner}接受了{class}的名额',
  ),
  'enrollment.declined': fixed(
    '{learner} declined a seat in {class}',
    '{learner}婉拒了{class}的學位',
    '{learner}谢绝了{class}的名额',
  ),
  'enrollment.expired': fixed(
    '{learner} did not answer in time about a seat in {class}',
    '{learner}未有及時回覆{class}的邀請',
    '{learner}未及时回复{class}的邀请',
  ),
  'enrollment.left': (event, names) => {
    const place =
      event.was === 'waitlisted'
        ? say('the waitlist for {class}', '{class}的候補名單', '{class}的候补名单')
        : '{class}';
    const sentence = say(...LEAVINGS[event.cause]).replace('{place}', place);
    return fixed(sentence, sentence, sentence)(event, names);
  },
  'enrollment.told': fixed(
    'The family of {learner} was told of the seat held in {class}',
    '已通知{learner}的家庭：{class}正保留學位',
    '已通知{learner}的家庭：{class}正保留名额',
  ),
  'enrollment.dates_changed': (event, names) => {
    const { startsOn, endsOn } = event.after;
    const [from, until] = [startsOn && shortDate(startsOn), endsOn && shortDate(endsOn)];
    const start = from ? say(`starts on ${from} and `, `由${from}開始，`, `从${from}开始，`) : '';
    const end = until
      ? say(`ends on ${until}`, `至${until}結束`, `至${until}结束`)
      : say('has no end date', '不設結束日期', '不设结束日期');
    return fixed(
      `{learner}'s seat in {class} now ${start}${end}`,
      `{learner}在{class}的學位現${start}${end}`,
      `{learner}在{class}的名额现${start}${end}`,
    )(event, names);
  },
  'enrollment.cancelled': (event, names) => {
    const [place, ending] = [say(...PLACES[event.was]), say(...ENDINGS[event.cause])];
    return fixed(
      `{learner}'s ${place} {class} ended, as it was ${ending}`,
      `{class}${ending}，{learner}的${place}隨之終止`,
      `{class}${ending}，{learner}的${place}随之终止`,
    )(event, names);
  },

  'request.submitted': (event, names) => {
    const by = say(...GIVEN_BY[event.source]);
    return request(`was submitted${by}`, `已${by}提交`, `已${by}提交`)(event, names);
  },
  'request.edited': (event, names) => {
    const by = say(...GIVEN_BY[event.source]);
    return request(`was changed${by}`, `已${by}更改`, `已${by}更改`)(event, names);
  },
  'request.imported': request('was imported', '已匯入', '已导入'),
  'request.withdrawn': request('was withdrawn', '已撤回', '已撤回'),
  'request.paused': request(
    'was paused, after two offers went unanswered',
    '因兩次邀請未獲回覆而暫停',
    '因两次邀请未获回复而暂停',
  ),
  'request.resumed': request('was resumed', '已恢復', '已恢复'),
  'request.fulfilled': request('was closed, as lessons have begun', '因已開課而結束', '因已开课而结束'),
  'request.waited_long': ({ waitedDays: days, ...event }, names) =>
    request(`had waited ${counted(days, 'day')}`, `已等候 ${days} 天`, `已等待 ${days} 天`)(event, names),
  'request.invited': fixed(
    '{learner} was asked about a change that would complete a {course} class',
    '已詢問{learner}能否稍作更改，以湊成一個{course}班',
    '已询问{learner}能否稍作更改，以凑成一个{course}班',
  ),
} satisfies Partial<Sentences>;
