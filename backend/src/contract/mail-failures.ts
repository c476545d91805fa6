/** Why a mail has not arrived, in words fit for a family: they quote no address and no host. Free of zod. */
import type { Locale } from './choices.ts';

export const MAIL_FAILURES = {
  unreachable: {
    en: 'The mail server could not be reached',
    'zh-Hant': '未能連接電郵伺服器',
    'zh-Hans': '无法连接邮件服务器',
  },
  timed_out: {
    en: 'The mail server did not answer in time',
    'zh-Hant': '電郵伺服器未有及時回應',
    'zh-Hans': '邮件服务器未及时响应',
  },
  not_admitted: {
    en: "The mail server is not taking the school's mail",
    'zh-Hant': '電郵伺服器目前不接收學校發出的電郵',
    'zh-Hans': '邮件服务器目前不接收学校发出的邮件',
  },
  address_deferred: {
    en: 'The mail server refused this address for now',
    'zh-Hant': '電郵伺服器暫時拒收這個地址',
    'zh-Hans': '邮件服务器暂时拒收这个地址',
  },
  address_refused: {
    en: 'The mail server refused this address',
    'zh-Hant': '電郵伺服器拒收這個地址',
    'zh-Hans': '邮件服务器拒收这个地址',
  },
  mail_deferred: {
    en: 'The mail server refused this mail for now',
    'zh-Hant': '電郵伺服器暫時拒收這封電郵',
    'zh-Hans': '邮件服务器暂时拒收这封邮件',
  },
  mail_refused: {
    en: 'The mail server refused this mail',
    'zh-Hant': '電郵伺服器拒收這封電郵',
    'zh-Hans': '邮件服务器拒收这封邮件',
  },
} as const satisfies Record<string, Record<Locale, string>>;
export type MailFailure = keyof typeof MAIL_FAILURES;
export const MAIL_FAILURE_CODES = Object.keys(MAIL_FAILURES) as [MailFailure, ...MailFailure[]];
