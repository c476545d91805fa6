import { texts } from '../i18n/texts.ts';

export const TAB_NAMES = texts({
  notifications: ['Notifications', '通知', '通知'],
  'class-types': ['Class Types', '課程', '课程'],
  general: ['General', '一般', '常规'],
});

export const t = texts({
  title: ['Settings', '設定', '设置'],
  save: ['Save Settings', '儲存設定', '保存设置'],
  saved: ['Settings saved successfully!', '已儲存設定！', '已保存设置！'],
  saveFailed: ['Failed to save settings', '未能儲存設定', '无法保存设置'],

  brandName: ['Brand Name', '學校名稱', '学校名称'],
  brandNameHint: ['On the site and in mail', '顯示在網站和電郵', '显示在网站和邮件中'],
  supportEmail: ['Support Email', '查詢電郵', '咨询邮箱'],
  supportEmailHint: ['Where families ask for help', '供家長查詢之用', '供家长咨询使用'],
  timeZone: ['Time Zone', '時區', '时区'],
  timeZoneHint: ['Of the whole timetable', '適用於整個時間表', '适用于整个课表'],
  languageHint: [
    'Of mail and the console, for those who have not chosen one',
    '未選語言的人，電郵和管理台會用此語言',
    '未选语言的人，邮件和管理台会使用此语言',
  ],
  zoneWarning: [
    'Every class keeps its day and time on the clock, so its coming lessons move to the new zone.',
    '每班的上課星期和鐘點不變，因此未來的課堂會改按新時區計算。',
    '每个班的上课星期和钟点不变，因此未来的课会改按新时区计算。',
  ],
  privateTutorUrl: ['Private Tutor Link', '私人導師連結', '私人导师链接'],
  privateTutorUrlHint: [
    'Where Book a Private Tutor leads. Without a link there is no such button.',
    '「預約私人導師」按鈕的連結。留空則不顯示該按鈕。',
    '“预约私人导师”按钮的链接。留空则不显示该按钮。',
  ],
  offerHours: ['Offer Hours', '留位時數', '名额保留小时数'],
  offerHoursHint: ['How long an offered seat is held', '發出入班邀請後，學位保留多久', '发出入班邀请后，名额保留多久'],
  longWaitDays: ['Long Wait Days', '久候日數', '久候天数'],
  longWaitDaysHint: ['When a wait counts as long', '等候多少日算作久候', '等候多少天算作久候'],
  makeUpCredits: ['Make-up credits', '補課額', '补课额度'],
  makeUpCreditsHint: [
    'Leave with enough notice earns a seat in another lesson',
    '提早請假可獲一次補課',
    '提前请假可获得一次补课',
  ],
  creditNoticeHours: ['Hours of Notice', '須提早請假（小時）', '须提前请假（小时）'],
  creditDays: ['Days That a Credit Lasts', '補課額有效日數', '补课额度有效天数'],
  creditDaysHint: ['From the day of the missed lesson', '由缺課當日起計', '从缺课当天算起'],
  maxOpenCredits: ['Most Open Credits', '未用補課額上限', '未用补课额度上限'],
  autoApprove: ['Approve proposals automatically', '自動批准開班建議', '自动批准开班建议'],
  autoApproveHint: [
    'Offers are emailed as soon as a class can be formed, without a look from staff',
    '一可成班便發出入班邀請，無須職員過目',
    '一旦可以成班就发出入班邀请，无需员工查看',
  ],
  gridDays: ['Days on which free times can be marked', '可登記空閒時間的日子', '可登记空闲时间的日子'],
  gridFirstTime: ['Earliest Free Time', '最早可登記時間', '最早可登记时间'],
  gridLastTime: ['Latest Free Time', '最遲可登記時間', '最晚可登记时间'],
  gridHint: ['Times that were already given keep their meaning', '已登記的時間不受影響', '已登记的时间不受影响'],
  statement: ['Collection Statement', '收集個人資料聲明', '个人资料收集声明'],
  statementHint: [
    'Linked from every form that collects personal data. Left empty, the site shows its own.',
    '每份收集個人資料的表格都會連結至此。留空則顯示網站內置的聲明。',
    '每份收集个人资料的表单都会链接到此。留空则显示网站自带的声明。',
  ],

  notificationEmail: ['Notification Email', '通知電郵', '通知邮箱'],
  notificationEmailHint: [
    'Receives notifications when students join classes',
    '有學員入班時，通知會寄到這個地址',
    '有学员入班时，通知会发到这个地址',
  ],
  dailyDigest: ['Daily enrollment summaries', '每日報名摘要', '每日报名摘要'],
  dailyDigestHint: ['Who joined and left, each morning', '每天早上列出誰入班、誰退出', '每天早上列出谁入班、谁退出'],
  weeklyDigest: ['Weekly class reports', '每週班別報告', '每周班级报告'],
  weeklyDigestHint: ['How full each class is, on Monday morning', '逢星期一早上列出各班人數', '每周一早上列出各班人数'],
});
