import type { Channel, DeliveryState, WhatsAppFailure } from '@contract/channels.ts';
import type { ToTellItem } from '@contract/notices.ts';
import { plural, texts, type Translations } from '../i18n/texts.ts';

export const t = texts({
  toTell: ['To tell', '待通知', '待通知'],
  toTellLead: [
    'Nothing automatic has reached these people. The most urgent come first.',
    '自動通知未能送達以下人士，最急的排在最前。',
    '自动通知未能送达以下人员，最急的排在最前。',
  ],
  nobodyToTell: ['Nobody is waiting to be told', '沒有人等候通知', '没有人等待通知'],
  nobodyToTellHint: [
    'A notice appears here when a family has only a phone, is not invited yet, or its message fails.',
    '家庭只有電話、尚未獲邀，或訊息未能送達時，通知便會在這裏出現。',
    '家庭只有电话、尚未受邀，或消息未能送达时，通知就会出现在这里。',
  ],
  loadFailed: ['Failed to load the notices', '未能載入通知', '无法加载通知'],
  seeAll: ['See All', '查看全部', '查看全部'],
  openWhatsApp: ['Open WhatsApp', '開啟 WhatsApp', '打开 WhatsApp'],
  told: ['Told', '已通知', '已通知'],
  wasTold: (name: string) => [`${name} is ticked off.`, `已記錄通知了${name}。`, `已记录通知了${name}。`],
  putBack: ['Put Back', '放回待通知', '放回待通知'],
  before: (when: string) => [`Before ${when}`, `須於${when}前通知`, `须在${when}前通知`],
  takenBy: (name: string) => [`${name} is telling them`, `${name}正在通知`, `${name}正在通知`],
  takenByMe: ['Opened: tick it off once it is sent', '已開啟：發出後請按「已通知」', '已打开：发出后请点“已通知”'],
  guardian: (name: string) => [`Second guardian: ${name}`, `第二監護人：${name}`, `第二监护人：${name}`],

  notices: ['Notices', '通知記錄', '通知记录'],
  noticesLead: ['Whether they were told, and how', '是否已通知，以及通知方式', '是否已通知，以及通知方式'],
  noNotices: ['There has been nothing to tell.', '暫時沒有通知。', '暂无通知。'],
  mailLog: ['Mail Log', '電郵記錄', '邮件记录'],
  copy: ['Copy', '副本', '副本'],
  delivered: ['Delivered', '已送達', '已送达'],
  read: ['Read', '已讀', '已读'],
  sent: ['Sent', '已發出', '已发出'],
  held: ['Held', '已暫停', '已暂停'],

  replies: ['Replies', '回覆', '回复'],
  repliesLead: [
    "What people wrote to the school's automatic WhatsApp number",
    '家長傳到學校自動 WhatsApp 號碼的訊息',
    '家长发到学校自动 WhatsApp 号码的消息',
  ],
  noReplies: ['No replies yet', '暫時沒有回覆', '暂无回复'],
  repliesFailed: ['Failed to load the replies', '未能載入回覆', '无法加载回复'],
  unknownNumber: ['Unknown number', '不明號碼', '未知号码'],
  stopped: ['WhatsApp stopped', '已停止 WhatsApp', '已停止 WhatsApp'],
  notText: (type: string) => [
    `Sent something that cannot be shown here (${type}). Please ask them.`,
    `對方傳來的內容（${type}）不能在此顯示，請向對方查詢。`,
    `对方发来的内容（${type}）无法在此显示，请向对方询问。`,
  ],
  dealtWith: ['Dealt With', '已處理', '已处理'],
  dealtWithBy: (name: string, when: string) => [
    `Dealt with by ${name}, ${when}`,
    `${name}於${when}處理`,
    `${name}于${when}处理`,
  ],

  announcements: ['Announcements', '通告', '公告'],
  announcementsLead: [
    'Tell everyone at once, each in the way that reaches them',
    '一次過通知所有人，各按其收得到的方式發出',
    '一次通知所有人，各按其收得到的方式发出',
  ],
  announce: ['New Announcement', '發出通告', '发布公告'],
  noAnnouncements: ['No announcements yet', '暫時沒有通告', '暂无公告'],
  backToAnnouncements: ['Back to Announcements', '返回通告', '返回公告'],
  words: ['What to say', '內容', '内容'],
  subject: ['Subject', '主旨', '主题'],
  message: ['Message', '訊息', '消息'],
  addTranslation: (language: string) => [`Add ${language}`, `加入${language}版本`, `添加${language}版本`],
  forReadersOf: (language: string) => [`For readers of ${language}`, `給${language}讀者`, `给${language}读者`],
  othersGetFirst: ['Everyone else gets the first text.', '其他人會收到第一個版本。', '其他人会收到第一个版本。'],
  whom: ['Who it is for', '對象', '对象'],
  whomLead: [
    'All current families, unless you narrow it to some classes',
    '所有現有家庭，也可只限部分班別',
    '所有现有家庭，也可只限部分班级',
  ],
  everyone: ['All current families', '所有現有家庭', '所有现有家庭'],
  includeTutors: ['Tell the tutors too', '同時通知導師', '同时通知导师'],
  reaches: (whom: string) => [`This goes to ${whom}.`, `將會通知 ${whom}。`, `将通知 ${whom}。`],
  reachesNobody: ['No current family fits these choices.', '沒有現有家庭符合這些條件。', '没有现有家庭符合这些条件。'],
  copies: ['Copies to second guardians', '給第二監護人的副本', '给第二监护人的副本'],
  tooLong: (most: number) => [
    `WhatsApp takes ${most} characters at most, so a longer text goes by mail or on the To tell list.`,
    `WhatsApp 最多只可傳送 ${most} 字，較長的內容會改以電郵發出或列入「待通知」。`,
    `WhatsApp 最多只能发送 ${most} 字，较长的内容会改用邮件发出或列入“待通知”。`,
  ],
  send: ['Send', '發出', '发送'],
  onItsWay: ['The announcement is on its way', '通告正在發出', '公告正在发出'],
  reached: (told: number, all: number) => [
    `${told} of ${all} reached`,
    `已通知 ${told}／${all}`,
    `已通知 ${told}/${all}`,
  ],
  notReached: ['Not reached', '未通知', '未通知'],
  reachedTitle: ['Reached', '已通知', '已通知'],
  allReached: ['Everyone has been reached.', '所有人都已收到通知。', '所有人都已收到通知。'],
  noneReached: ['Nobody has been reached yet.', '暫時未有人收到通知。', '暂时没有人收到通知。'],
  withdraw: ['Withdraw', '撤回', '撤回'],
  withdrawn: ['Withdrawn', '已撤回', '已撤回'],
  withdrawQuestion: ['Withdraw this announcement?', '要撤回這則通告嗎？', '要撤回这条公告吗？'],
  withdrawEffect: [
    'Nobody else will be told, and it leaves the To tell list. What has been sent cannot be taken back.',
    '不會再通知其他人，「待通知」中的相關項目亦會移除。已發出的訊息無法收回。',
    '不会再通知其他人，“待通知”中的相关项目也会移除。已发出的消息无法收回。',
  ],

  whatsapp: ['Automatic WhatsApp', '自動 WhatsApp', '自动 WhatsApp'],
  whatsappLead: [
    "Notices through Meta's Cloud API, for those who have agreed to it",
    '透過 Meta Cloud API 通知已同意接收的人士',
    '通过 Meta Cloud API 通知已同意接收的人员',
  ],
  setupFailed: ['Failed to load the WhatsApp set-up', '未能載入 WhatsApp 設定', '无法加载 WhatsApp 设置'],
  notSet: [
    'It is off, and families with only a phone go on the To tell list. To turn it on, have the templates below approved by Meta, and ask whoever runs the server to set WHATSAPP_TOKEN and WHATSAPP_PHONE_ID.',
    '此功能尚未啟用，只有電話的家庭會列入「待通知」。如要啟用，請先向 Meta 提交以下範本審批，再請伺服器負責人設定 WHATSAPP_TOKEN 和 WHATSAPP_PHONE_ID。',
    '此功能尚未启用，只有电话的家庭会列入“待通知”。如要启用，请先向 Meta 提交以下模板审核，再请服务器负责人设置 WHATSAPP_TOKEN 和 WHATSAPP_PHONE_ID。',
  ],
  noWebhooks: [
    'No reply, STOP or late failure can arrive until WHATSAPP_APP_SECRET and WHATSAPP_VERIFY_TOKEN are set.',
    '設定 WHATSAPP_APP_SECRET 和 WHATSAPP_VERIFY_TOKEN 前，收不到任何回覆、停止要求或事後的失敗報告。',
    '设置 WHATSAPP_APP_SECRET 和 WHATSAPP_VERIFY_TOKEN 前，收不到任何回复、停止请求或事后的失败报告。',
  ],
  refusedTimes: (count: number) => [plural(count, 'message'), `${count} 則訊息`, `${count} 条消息`],
  webhook: ['Webhook address', 'Webhook 網址', 'Webhook 地址'],
  peopleToday: ['People in the last 24 hours', '過去 24 小時的人數', '过去 24 小时的人数'],
  dailyLimit: ['People in 24 Hours', '每 24 小時人數上限', '每 24 小时人数上限'],
  dailyLimitHint: [
    "Meta's limit for your business. Beyond it, notices go by mail or on the To tell list",
    '即 Meta 給貴校的上限。超出的通知會改以電郵發出或列入「待通知」',
    '即 Meta 给贵校的上限。超出的通知会改用邮件发出或列入“待通知”',
  ],
  templates: ['Templates', '範本', '模板'],
  templatesLead: [
    'Submit each in WhatsApp Manager, word for word, in the category Utility',
    '請在 WhatsApp 管理工具中逐字提交，類別選「實用」（Utility）',
    '请在 WhatsApp 管理工具中逐字提交，类别选“实用”（Utility）',
  ],
  examples: ['Sample values', '範例內容', '示例内容'],
  sendTest: ['Send Test', '發出測試', '发送测试'],
  testPhone: ['Your WhatsApp Number', '你的 WhatsApp 號碼', '你的 WhatsApp 号码'],
  testAccepted: ['Meta accepted the test', 'Meta 已接收測試訊息', 'Meta 已接收测试消息'],
});

export const CHANNEL_NAMES = texts({
  email: ['Email', '電郵', '邮件'],
  whatsapp: ['WhatsApp', 'WhatsApp', 'WhatsApp'],
  staff: ['By staff', '由職員通知', '由员工通知'],
} satisfies Record<Channel, Translations>);

export const STATE_NAMES = texts({
  told: ['Told', '已通知', '已通知'],
  in_inbox: ['Built-in inbox only', '只存入內置收件箱', '只存入内置收件箱'],
  to_tell: ['To tell', '待通知', '待通知'],
  on_its_way: ['On its way', '發送中', '发送中'],
  skipped: ['Not needed', '毋須通知', '无需通知'],
  failed: ['Not told', '未能通知', '未能通知'],
} satisfies Record<DeliveryState, Translations>);

export const REASONS = texts({
  not_invited: ['Not invited yet', '尚未獲邀', '尚未受邀'],
  failed: ['Automatic message failed', '自動訊息未能送達', '自动消息未能送达'],
  unconfirmed: ['WhatsApp may have arrived', 'WhatsApp 可能已送達', 'WhatsApp 可能已送达'],
} satisfies Record<Exclude<ToTellItem['reason'], 'no_channel'>, Translations>);

export const FAILURES = texts({
  unavailable: ['WhatsApp was unavailable', 'WhatsApp 暫時未能使用', 'WhatsApp 暂时无法使用'],
  undeliverable: ['WhatsApp could not deliver it', 'WhatsApp 未能送達', 'WhatsApp 未能送达'],
  account_refused: [
    "Meta refused the school's account or token",
    'Meta 拒絕了學校的帳戶或權杖',
    'Meta 拒绝了学校的账户或令牌',
  ],
  template_refused: ['The template is not approved, or is paused', '範本未獲批准或已被暫停', '模板未获批准或已被暂停'],
  unconfirmed: [
    'Meta did not answer, so it may or may not have arrived',
    'Meta 沒有回應，不確定是否已送達',
    'Meta 没有响应，不确定是否已送达',
  ],
  no_consent: ['WhatsApp was stopped before its turn', '發出前已停止 WhatsApp', '发出前已停止 WhatsApp'],
  too_long: ['Too long for WhatsApp', '內容超出 WhatsApp 的長度上限', '内容超出 WhatsApp 的长度上限'],
} satisfies Record<WhatsAppFailure, Translations>);
