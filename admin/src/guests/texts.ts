import { texts } from '../i18n/texts.ts';

export const GUEST_KIND_NAMES = texts({
  makeup: ['Make-up', '補課', '补课'],
  trial: ['Trial', '試堂', '试听'],
});

export const CREDIT_STATUS_NAMES = texts({
  open: ['Open', '未使用', '未使用'],
  spent: ['Spent', '已使用', '已使用'],
  expired: ['Expired', '已過期', '已过期'],
  revoked: ['Revoked', '已撤回', '已撤回'],
});

export const NO_CREDIT = texts({
  not_offered: ['The seat is then free for a guest.', '其座位可供補課或試堂。', '其座位可供补课或试听。'],
  too_late: [
    'This is too little notice for a make-up credit. You can grant one yourself.',
    '請假通知時間不足，不會獲得補課額。你仍可自行給予。',
    '请假通知时间不足，不会获得补课额度。你仍可以自行给予。',
  ],
  too_many: [
    'They already have the most credits that leave can earn. You can grant one yourself.',
    '學員的補課額已達上限。你仍可自行給予。',
    '学员的补课额度已达上限。你仍可以自行给予。',
  ],
});

export const t = texts({
  leave: ['Report Leave', '請假', '请假'],
  leaveReported: ['Leave is recorded', '已記錄請假', '已记录请假'],
  earns: (date: string) => [
    `This earns a make-up credit, until ${date}.`,
    `可獲一次補課額，有效至${date}。`,
    `可获得一次补课额度，有效至${date}。`,
  ],
  takeBack: ['Take Back Leave', '取消請假', '取消请假'],
  takeBackEffect: ['A credit that it earned is revoked.', '請假所得的補課額會被撤回。', '请假所得的补课额度会被撤回。'],
  callOff: ['Cancel Booking', '取消預約', '取消预约'],
  calledOff: ['Cancelled', '已取消', '已取消'],
  booked: ['Booked', '已預約', '已预约'],
  bookTrial: ['Book Trial', '預約試堂', '预约试听'],
  bookMakeUp: ['Book Make-up', '預約補課', '预约补课'],
  anyLevel: ['Show other courses and levels', '顯示其他課程及程度', '显示其他课程和级别'],
  openLessons: ['Lessons with a seat', '尚有空位的課堂', '还有空位的课'],
  noOpenLessons: ['No such lesson has a seat.', '沒有合適的課堂尚有空位。', '没有合适的课还有空位。'],
  loadFailed: ['Failed to load the list', '未能載入清單', '无法加载列表'],
  credits: ['Make-up Credits', '補課額', '补课额度'],
  noCredits: ['No credits yet.', '未有補課額。', '还没有补课额度。'],
  grant: ['Grant Credit', '給予補課額', '给予补课额度'],
  grantEffect: ['The family is told.', '將會通知家庭。', '将通知家庭。'],
  extend: ['Extend', '延期', '延期'],
  revoke: ['Revoke', '撤回', '撤回'],
  revokeQuestion: ['Revoke this credit?', '撤回這個補課額？', '撤回这个补课额度？'],
  lastDay: ['Last Day', '有效至', '有效至'],
  usualDays: ['Leave it empty for the usual length', '留空即按一般期限', '留空即按一般期限'],
  until: (date: string) => [`Until ${date}`, `有效至${date}`, `有效至${date}`],
  missed: (when: string) => [`For the lesson of ${when}`, `原定課堂：${when}`, `原定课次：${when}`],
  byStaff: ['Granted by staff', '由職員給予', '由员工给予'],
  creditsGiven: (count: number) => [
    `Make-up credits given: ${count}`,
    `給予補課額：${count} 個`,
    `给予补课额度：${count} 个`,
  ],
  guestsToday: ['Guests today', '今日補課及試堂', '今日补课和试听'],
  extra: [
    'The class has filled since they booked, and they keep their seat.',
    '預約後這一班已滿額，其座位仍然保留。',
    '预约后这个班已满员，其座位仍然保留。',
  ],
  guests: (count: number) => [`${count} visiting`, `${count} 位補課或試堂`, `${count} 位补课或试听`],
  onLeave: (count: number) => [`${count} on leave`, `${count} 位請假`, `${count} 位请假`],
  trials: ['Trials', '試堂', '试听'],
  trialsLead: [
    'Who tried a class, who came, and who joined',
    '誰預約了試堂、誰出席、誰已報讀',
    '谁预约了试听、谁出席、谁已报名',
  ],
  noTrials: ['No trials yet', '未有試堂', '还没有试听'],
  noTrialsHint: [
    'Tick Allows Trials on a class, and families can book one.',
    '在班別勾選「設試堂」，家長即可預約。',
    '在班级勾选“可试听”，家长即可预约。',
  ],
  came: ['Came', '已出席', '已出席'],
  joined: ['Joined', '已報讀', '已报名'],
  notJoined: ['Not joined', '未報讀', '未报名'],
  unmarked: ['Not marked', '未點名', '未点名'],
  compensation: ['Members Get', '學員可獲', '学员可获得'],
  usual: ['The usual', '按一般做法', '按一般做法'],
  usualHint: [
    'The usual is a fee credit for a price per lesson, and otherwise nothing',
    '一般做法：按堂收費的班退回學費，其他不作補償',
    '一般做法：按节收费的班退回学费，其他不作补偿',
  ],
  replaces: ['In Place Of', '補回哪一堂', '补回哪一节'],
  replacesHint: ['Its unspent credits are withdrawn', '該堂未使用的補課額會被撤回', '该节未使用的补课额度会被撤回'],
  cover: ['Cover needed', '需要代課', '需要代课'],
  free: (names: string) => [`Free then: ${names}`, `該時段有空：${names}`, `该时段有空：${names}`],
  nobodyFree: ['No other tutor is free then', '該時段沒有其他導師有空', '该时段没有其他导师有空'],
  findCover: ['Choose Tutor', '安排代課', '安排代课'],
  noCover: ['No Cover', '未能安排', '无法安排'],
  noCoverEffect: (name: string) => [
    `${name} is told that the lesson is still theirs.`,
    `將通知${name}這堂課仍由其任教。`,
    `将通知${name}这节课仍由其任教。`,
  ],
  tutorNote: ['Lesson Note', '課堂記錄', '课堂记录'],
  shared: ['Families can read it', '讓家長及學員查看', '让家长和学员查看'],
  earlierNotes: ['Recent notes', '最近的記錄', '最近的记录'],
});

export const COMPENSATION_NAMES = texts({
  fee_credit: ['A fee credit', '退回該堂學費', '退回该节学费'],
  makeup_credit: ['A make-up credit', '一次補課額', '一次补课额度'],
  nothing: ['Nothing', '不作補償', '不作补偿'],
});
