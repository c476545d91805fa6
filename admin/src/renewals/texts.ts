import { plural, texts } from '../i18n/texts.ts';

export const ANSWER_NAMES = texts({
  yes: ['Yes', '續讀', '续读'],
  no: ['No', '不續讀', '不续读'],
  silent: ['Silent', '未回覆', '未答复'],
  no_seat: ['No seat', '沒有學位', '没有名额'],
});

export const t = texts({
  paid: ['Paid', '已繳費', '已缴费'],
  notPaid: ['Not paid', '未繳費', '未缴费'],
  title: ['Renewal', '續讀', '续读'],
  lead: [
    'Who stays for the next term. One click records an answer.',
    '誰會續讀下學期。按一下即可記錄答覆。',
    '谁会续读下学期。点一下即可记录答复。',
  ],
  loadFailed: ['Failed to load the renewals', '未能載入續讀情況', '无法加载续读情况'],
  none: ['Nobody to renew yet', '暫時沒有續讀記錄', '暂无续读记录'],
  noneHint: [
    'Members appear here once their classes are copied to a new term.',
    '把班別複製到新學期後，學員便會在這裏出現。',
    '把班级复制到新学期后，学员就会出现在这里。',
  ],
  searches: ["A learner's name", '學員姓名', '学员姓名'],
  answer: ['Answer', '答覆', '答复'],
  reached: ['Told', '已通知', '已通知'],
  unreached: ['Not told yet', '尚未通知', '尚未通知'],
  reach: ['Notice', '通知', '通知'],
  staysHeld: ['Their seats stay held', '學位會一直保留', '名额会一直保留'],
  withoutSeat: (count: number) => [
    `and ${plural(count, 'later joiner')} without a seat`,
    `另有 ${count} 位後來入班的學員沒有學位`,
    `另有 ${count} 位后来入班的学员没有名额`,
  ],
  heldUntil: (when: string) => [`Held until ${when}`, `留位至${when}`, `留位至${when}`],
  lapsed: ['The hold has lapsed', '留位已過期', '留位已过期'],
  record: (answer: string, name: string) => [`${answer}: ${name}`, `${answer}：${name}`, `${answer}：${name}`],
  changeTo: (answer: string) => [`Change to ${answer}`, `改為${answer}`, `改为${answer}`],
  editTerm: ['Edit Term', '修改學期', '修改学期'],
  termName: ['Term name', '學期名稱', '学期名称'],
  holdUntil: ['Hold until', '留位至', '留位至'],
  holdUntilHint: [
    'Seats that are still held stay held until then at least',
    '仍然保留的學位，最少會保留至當日',
    '仍然保留的名额，至少会保留到当天',
  ],
  termSaved: ['Term saved', '已儲存學期', '已保存学期'],
});
