import type { Concern } from '@contract/reports.ts';
import { plural, texts } from '../i18n/texts.ts';

const classes = (count: number): string => plural(count, 'class', 'classes');

export const CONCERN_TITLES: Record<Concern, (count: number) => string> = texts({
  disk_full: () => ["The server's disk is full", '伺服器磁碟已滿', '服务器磁盘已满'],
  disk_low: () => ["The server's disk is nearly full", '伺服器磁碟將滿', '服务器磁盘将满'],
  queues_down: () => ['The queues do not answer', '佇列沒有回應', '队列没有响应'],
  paused_queues: (n: number) => [`${plural(n, 'queue')} paused`, `${n} 個佇列已暫停`, `${n} 个队列已暂停`],
  failing_jobs: (n: number) => [`${plural(n, 'background job')} failing`, `${n} 項背景工作出錯`, `${n} 项后台任务出错`],
  overdue_jobs: () => [
    'Background work has waited over 15 minutes',
    '背景工作已等候逾 15 分鐘',
    '后台任务已等待超过 15 分钟',
  ],
  cover_requests: (n: number) => [`${plural(n, 'request')} for cover`, `${n} 項代課申請`, `${n} 项代课申请`],
  to_tell: (n: number) => [`${plural(n, 'notice')} to pass on`, `${n} 項通知待職員轉達`, `${n} 项通知待员工转达`],
  whatsapp_refused: (n: number) => [
    `Meta refused ${plural(n, 'WhatsApp message')}`,
    `Meta 拒絕了 ${n} 則 WhatsApp 訊息`,
    `Meta 拒绝了 ${n} 条 WhatsApp 消息`,
  ],
  whatsapp_replies: (n: number) => [
    `${plural(n, 'WhatsApp reply', 'WhatsApp replies')} to read`,
    `${n} 則 WhatsApp 回覆待處理`,
    `${n} 条 WhatsApp 回复待处理`,
  ],
  payment_claims: (n: number) => [`${plural(n, 'payment')} to confirm`, `${n} 筆付款待確認`, `${n} 笔付款待确认`],
  bank_lines: (n: number) => [`${plural(n, 'deposit')} to match`, `${n} 筆存款待配對`, `${n} 笔存款待匹配`],
  overdue_families: (n: number) => [
    `${plural(n, 'family', 'families')} overdue`,
    `${n} 個家庭逾期未繳`,
    `${n} 个家庭逾期未缴`,
  ],
  backup_old: () => [
    'There is no good backup from the last 36 hours',
    '過去 36 小時沒有可用的備份',
    '过去 36 小时没有可用的备份',
  ],
  mail_held: () => ['All outgoing mail is on hold', '所有電郵暫停發出', '所有邮件暂停发出'],
  failed_mail: (n: number) => [`${plural(n, 'email')} not delivered`, `${n} 封電郵未能送達`, `${n} 封邮件未能送达`],
  unreached_renewals: (n: number) => [
    `${plural(n, 'held seat')} that the family has not heard of`,
    `${n} 個留位尚未通知家庭`,
    `${n} 个留位尚未通知家庭`,
  ],
  proposals: (n: number) => [`${plural(n, 'proposal')} to approve`, `${n} 項開班建議待批`, `${n} 项开班建议待批`],
  expiring_offers: (n: number) => [
    `${classes(n)} with offers about to expire`,
    `${n} 班的邀請即將過期`,
    `${n} 个班的邀请即将过期`,
  ],
  under_minimum: (n: number) => [
    `${classes(n)} under the minimum size`,
    `${n} 班未達最低人數`,
    `${n} 个班未达最低人数`,
  ],
  without_tutor: (n: number) => [`${classes(n)} without a tutor`, `${n} 班未有導師`, `${n} 个班没有导师`],
  long_waitlists: (n: number) => [
    `${plural(n, 'waitlist')} long enough for a class`,
    `${n} 份候補名單已夠人開班`,
    `${n} 份候补名单已够人开班`,
  ],
  long_waits: (n: number) => [`${plural(n, 'student')} with a long wait`, `${n} 位學員等候已久`, `${n} 位学员等待已久`],
  paused_requests: (n: number) => [plural(n, 'paused request'), `${n} 項時間登記已暫停`, `${n} 项时间登记已暂停`],
  old_applications: (n: number) => [
    `${plural(n, 'tutor application')} to answer`,
    `${n} 份導師申請待覆`,
    `${n} 份导师申请待回复`,
  ],
  uninvited_families: (n: number) => [
    `${plural(n, 'family', 'families')} not yet invited`,
    `${n} 個家庭尚未獲邀`,
    `${n} 个家庭尚未邀请`,
  ],
  mail_in_inbox: () => ['Mail stays in the built-in inbox', '電郵只存於內置收件箱', '邮件只存于内置收件箱'],
  no_holidays: () => ['No coming holidays are entered', '尚未輸入未來的假期', '尚未录入未来的假期'],
});

export const REMEDIES: Record<Concern, string> = texts({
  backup_old: [
    'If this stays for an hour, tell whoever runs the server',
    '如一小時後仍然如此，請通知伺服器負責人',
    '如果一小时后仍然如此，请通知服务器负责人',
  ],
  payment_claims: ['Families say that they have paid', '家長表示已經繳費', '家长表示已经缴费'],
  bank_lines: ['Say whose money each is', '請指出每筆款項屬於哪個家庭', '请指出每笔款项属于哪个家庭'],
  overdue_families: ['See who owes what', '查看欠款詳情', '查看欠款详情'],
  disk_full: [
    'Bookings fail until whoever runs it makes room',
    '騰出空間前無法報名，請通知伺服器負責人',
    '腾出空间前无法报名，请通知服务器负责人',
  ],
  disk_low: ['Ask whoever runs it to make room', '請伺服器負責人騰出空間', '请服务器负责人腾出空间'],
  queues_down: [
    'Mail and matching wait: tell whoever runs the server',
    '電郵及配對暫停，請通知伺服器負責人',
    '邮件和匹配暂停，请通知服务器负责人',
  ],
  paused_queues: [
    'Mail or other work waits until you resume it',
    '恢復前，電郵或其他工作不會進行',
    '恢复前，邮件或其他任务不会进行',
  ],
  failing_jobs: [
    'Retried, and nothing is lost: tell whoever runs the server',
    '系統會重試，資料不會遺失；請通知伺服器負責人',
    '系统会重试，数据不会丢失；请通知服务器负责人',
  ],
  overdue_jobs: [
    'Ask whoever runs the server whether a worker is running',
    '請伺服器負責人檢查背景程序是否運行',
    '请服务器负责人检查后台进程是否运行',
  ],
  to_tell: [
    'One tap opens WhatsApp with the words',
    '按一下即可開啟 WhatsApp，內容已填好',
    '点一下即可打开 WhatsApp，内容已填好',
  ],
  whatsapp_refused: [
    'They went another way. See what to mend',
    '已改用其他方式通知，請查看原因',
    '已改用其他方式通知，请查看原因',
  ],
  whatsapp_replies: ['Answer, and mark them as dealt with', '回覆後請標示為已處理', '回复后请标记为已处理'],
  mail_held: ['Release it when you are ready', '準備好便可恢復發送', '准备好即可恢复发送'],
  failed_mail: ['See why, and retry', '查看原因並重試', '查看原因并重试'],
  unreached_renewals: [
    'They stay held: call, and record the answer',
    '學位會一直保留：請致電並記錄答覆',
    '名额会一直保留：请致电并记录答复',
  ],
  proposals: ['Waiting students who share a time', '等候中的學員有共同時間', '等待中的学员有共同时间'],
  expiring_offers: [
    'Under a day left: ask, and record the answer',
    '尚餘不足一日：請查詢並記錄答覆',
    '剩余不足一天：请询问并记录答复',
  ],
  under_minimum: ['Add or move students, or cancel', '加入或調動學員，或取消班別', '添加或调动学员，或取消班级'],
  cover_requests: ['Choose a substitute', '請安排代課導師', '请安排代课导师'],
  without_tutor: ['Choose who teaches', '請安排導師', '请安排导师'],
  long_waitlists: ['Duplicate it, then move them across', '複製班別，再把學員調過去', '复制班级，再把学员调过去'],
  long_waits: ['See what stands in the way', '查看未能開班的原因', '查看未能开班的原因'],
  paused_requests: [
    'Two offers went unanswered: ask, then resume',
    '兩次邀請未獲回覆：請查詢後恢復',
    '两次邀请未获回复：请询问后恢复',
  ],
  old_applications: ['Older than three business days', '已超過三個工作天', '已超过三个工作日'],
  uninvited_families: [
    'They get no mail or offers until then',
    '獲邀前不會收到電郵或學位邀請',
    '邀请前不会收到邮件或名额邀请',
  ],
  mail_in_inbox: [
    'Nobody receives it until SMTP_URL is set',
    '設定 SMTP_URL 前沒有人會收到',
    '设置 SMTP_URL 前没有人会收到',
  ],
  no_holidays: ['Lessons would run through them', '假期內仍會照常排課', '假期内仍会照常排课'],
});
