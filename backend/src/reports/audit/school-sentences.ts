/** Events of the whole school, which are in nobody's own trail. */
import { monthWords } from '../../contract/wording.ts';
import type { EventName, EventPayloads } from '../../platform/events/events.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { settingWords } from './setting-words.ts';
import { counted, fixed, type Phrase, type Sentence } from './wording.ts';

const FILES: Record<string, Phrase> = {
  'students.csv': ['the students', '學員名單', '学员名单'],
  'classes.csv': ['the classes', '班別名單', '班级名单'],
  'classes/:id/members.csv': ['a class’s roster', '班別的學員名單', '班级的学员名单'],
  'accounts/:id/export': ['a family’s data', '一個家庭的資料', '一个家庭的资料'],
  'applications/:id/resume': ['a resume', '一份履歷', '一份简历'],
  'ledger.csv': ['the ledger', '帳目', '账目'],
  'hours.csv': ['tutors’ hours', '導師時數', '导师课时'],
  'hours/lessons.csv': ['the lessons taught', '已上的課堂', '已上的课'],
  'payment-claims/:id/screenshot': ['a payment’s screenshot', '付款截圖', '付款截图'],
  'imports/template.csv': ['the import template', '匯入範本', '导入模板'],
};

const monthIn = (month: string): string => monthWords(month, currentLocale());

export const SCHOOL_SENTENCES: { [Name in EventName]?: Sentence<EventPayloads[Name]> } = {
  'file.exported': ({ route }) => {
    const file = say(...(FILES[route] ?? ([route, route, route] satisfies Phrase)));
    return say(`Downloaded ${file}`, `已下載${file}`, `已下载${file}`);
  },
  'settings.changed': ({ fields, values }) =>
    say('Settings changed: ', '已更改設定：', '已更改设置：') +
    fields.map((name) => settingWords(name, values?.[name])).join(say(', ', '、', '、')),
  'billing.run': ({ month, isCorrection }) =>
    isCorrection
      ? say(`${monthIn(month)} was corrected`, `已更正${monthIn(month)}的收費`, `已更正${monthIn(month)}的收费`)
      : say(`${monthIn(month)} was billed`, `已發出${monthIn(month)}的繳費單`, `已开出${monthIn(month)}的缴费单`),
  'statement.uploaded': ({ lines }) =>
    say(`A bank statement added ${counted(lines, 'line')}`, `銀行月結單新增 ${lines} 筆`, `银行对账单新增 ${lines} 笔`),
  'pay.rates_changed': fixed('The rates of {tutor} changed', '{tutor}的時薪已更改', '{tutor}的时薪已更改'),
  'pay.adjusted': ({ tutorId, month, amount }, { of, money }) =>
    say(
      `The pay of ${of(tutorId)} for ${monthIn(month)} was adjusted by ${money(amount)}`,
      `${of(tutorId)}${monthIn(month)}的薪酬調整 ${money(amount)}`,
      `${of(tutorId)}${monthIn(month)}的薪酬调整 ${money(amount)}`,
    ),
  'pay.approved': ({ tutorId, month, amount }, { of, money }) =>
    say(
      `${money(amount)} was approved for ${of(tutorId)} for ${monthIn(month)}`,
      `已批准${of(tutorId)}${monthIn(month)}的薪酬 ${money(amount)}`,
      `已批准${of(tutorId)}${monthIn(month)}的薪酬 ${money(amount)}`,
    ),
};
