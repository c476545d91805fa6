import type { SchoolSettings } from '../../contract/settings.ts';
import { say } from '../../platform/wording.ts';
import type { Phrase } from './wording.ts';

const NAMES: Record<keyof SchoolSettings, Phrase> = {
  brandName: ['name', '學校名稱', '学校名称'],
  brandColor: ['colour', '主色', '主色'],
  logoUrl: ['logo', '標誌', '标志'],
  homePictureUrl: ['home page picture', '主頁圖片', '首页图片'],
  homeTitle: ['home page heading', '主頁標題', '首页标题'],
  homeText: ['home page text', '主頁文字', '首页文字'],
  address: ['address', '地址', '地址'],
  phone: ['phone', '電話', '电话'],
  whatsappNumber: ['WhatsApp number', 'WhatsApp 號碼', 'WhatsApp 号码'],
  timeZone: ['time zone', '時區', '时区'],
  language: ['language', '語言', '语言'],
  supportEmail: ['support address', '查詢電郵', '咨询邮箱'],
  privateTutorUrl: ['private tutor link', '私人導師連結', '私人导师链接'],
  collectionStatement: ['collection statement', '收集個人資料聲明', '收集个人资料声明'],
  notificationEmail: ['notification address', '通知電郵', '通知邮箱'],
  dailyDigest: ['daily digest', '每日摘要', '每日摘要'],
  weeklyDigest: ['weekly digest', '每週摘要', '每周摘要'],
  offerHours: ['hours to answer an offer', '留位時數', '留位小时数'],
  longWaitDays: ['days of a long wait', '久候日數', '久候天数'],
  autoApprove: ['automatic approval', '自動批准', '自动批准'],
  requireSecondFactor: ['staff need an authenticator', '職員須用驗證器', '员工须用验证器'],
  staffIdleMinutes: ['idle minutes for staff', '職員閒置分鐘', '员工闲置分钟数'],
  nightlyBackups: ['nightly backups', '每晚備份', '每晚备份'],
  backupsKept: ['backups kept', '保留備份數目', '保留备份数量'],
  holdMail: ['holding mail', '暫停寄出電郵', '暂停发送邮件'],
  whatsappDailyLimit: ['daily WhatsApp limit', 'WhatsApp 每日上限', 'WhatsApp 每日上限'],
  makeUpCredits: ['make-up credits', '補課額', '补课额度'],
  creditNoticeHours: ['hours of notice for leave', '請假通知時數', '请假提前小时数'],
  creditDays: ['days that a credit lasts', '補課額有效日數', '补课额度有效天数'],
  maxOpenCredits: ['most open credits', '補課額上限', '补课额度上限'],
  currency: ['currency', '貨幣', '货币'],
  billingStartMonth: ['first month of billing', '開始收費月份', '开始收费月份'],
  billingDay: ['billing day', '每月出單日', '每月开单日'],
  paymentDays: ['days to pay', '繳費日數', '缴费天数'],
  overdueReminders: ['overdue reminders', '逾期提醒', '逾期提醒'],
  siblingDiscountPercent: ['sibling discount in percent', '兄弟姊妹折扣百分比', '兄弟姐妹折扣百分比'],
  termInstalments: ['term fees by instalment', '學期學費分期', '学期学费分期'],
  fpsId: ['FPS ID', '轉數快識別碼', '转数快识别码'],
  paymentNote: ['how to pay', '付款方法', '付款方式'],
  gridDays: ['days of the grid', '時間表日子', '时间表日子'],
  gridFirstTime: ['first time of the grid', '時間表最早時間', '时间表最早时间'],
  gridLastTime: ['last time of the grid', '時間表最後時間', '时间表最后时间'],
};

/** With its new value, if that is a switch or a number. */
export function settingWords(field: string, value: unknown): string {
  const name = field in NAMES ? say(...NAMES[field as keyof SchoolSettings]) : field;
  if (typeof value === 'boolean')
    return name + (value ? say(' (on)', '（開）', '（开）') : say(' (off)', '（關）', '（关）'));
  return typeof value === 'number' ? name + say(` (${value})`, `（${value}）`, `（${value}）`) : name;
}
