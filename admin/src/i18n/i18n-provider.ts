import type { Locale } from '@contract/choices.ts';
import { defaultI18nProvider, type I18nProvider } from 'react-admin';
import { currentLocale, setLocale, texts } from './texts.ts';

interface Values {
  text: string;
  field_lower_first: string;
  order: string;
}

/** The keys that the parts of react-admin which the console uses ask for. */
const KEYS: Record<string, string | ((values: Values) => string)> = texts({
  /** Carries a notification's words, so that a name is never read as a key. */
  text: ({ text }: Values) => [text, text, text],
  'ra.action.clear_input_value': ['Clear', '清除', '清除'],
  'ra.action.close': ['Close', '關閉', '关闭'],
  'ra.action.expand': ['Expand', '展開', '展开'],
  'ra.action.sort': ['Sort', '排序', '排序'],
  'ra.navigation.skip_nav': ['Skip to content', '跳至內容', '跳到内容'],
  'ra.notification.http_error': ['The server did not answer', '伺服器沒有回應', '服务器没有响应'],
  'ra.notification.item_doesnt_exist': ['This record was not found', '找不到這項記錄', '找不到这条记录'],
  'ra.sort.ASC': ['ascending', '由小至大', '升序'],
  'ra.sort.DESC': ['descending', '由大至小', '降序'],
  'ra.sort.sort_by': ({ field_lower_first: field, order }: Values) => [
    `Sort by ${field} ${order}`,
    `按${field}${order}排序`,
    `按${field}${order}排列`,
  ],
  'ra.validation.required': ['Required', '必須填寫', '必填'],
});

/** Labels and messages reach react-admin already translated, so whatever is not one of its keys is shown as it is. */
export const i18nProvider: I18nProvider = {
  translate(key, values) {
    const known = KEYS[key];
    if (known !== undefined) return typeof known === 'string' ? known : known(values);
    return key.startsWith('ra.') ? defaultI18nProvider.translate(key, values) : (values?._ ?? key);
  },
  getLocale: currentLocale,
  changeLocale: async (locale) => setLocale(locale as Locale),
};
