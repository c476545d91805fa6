import { plural, texts } from '../i18n/texts.ts';

export const t = texts({
  title: ['Tutor Pay', '導師薪酬', '导师薪酬'],
  lead: [
    'Lessons really taught, at each tutor’s hourly rate.',
    '按實際任教的課堂及時薪計算。',
    '按实际任教的课和时薪计算。',
  ],
  loadFailed: ['Failed to load the pay', '未能載入薪酬', '无法加载薪酬'],
  nothingToPay: ['Nothing to pay for this month', '這個月沒有薪酬', '这个月没有薪酬'],
  lines: (n: number) => [plural(n, 'line'), `${n} 項明細`, `${n} 项明细`],
  withoutRate: (n: number) => [`${plural(n, 'lesson')} without a rate`, `${n} 堂未設時薪`, `${n} 节未设时薪`],
  approve: ['Approve', '批准', '批准'],
  approved: ['Approved', '已批准', '已批准'],
  approveQuestion: (sum: string, name: string) => [
    `Approve ${sum} for ${name}?`,
    `批准${name}的 ${sum}？`,
    `批准${name}的 ${sum}？`,
  ],
  approveEffect: [
    'The statement is then locked, and any correction goes on the next.',
    '批准後結單不能再改，其後的更正會計入下一張。',
    '批准后结算单不能再改，之后的更正会计入下一张。',
  ],
  adjust: ['Adjust', '調整', '调整'],
  amount: ['Amount', '金額', '金额'],
  negativeHint: ['Negative to deduct', '扣減請填負數', '扣减请填负数'],
  reason: ['Reason', '原因', '原因'],
  tutorSeesIt: ['The tutor sees it', '導師會看到', '导师会看到'],
  rates: ['Hourly rates', '時薪', '时薪'],
  setRates: ['Set Rates', '設定時薪', '设置时薪'],
  usual: ['Usual rate', '基本時薪', '基本时薪'],
  ratesHint: [
    'For class types left empty below, in every month that is not approved',
    '適用於下方留空的課程，以及所有未批准的月份',
    '适用于下方留空的课程，以及所有未批准的月份',
  ],
  noRates: [
    'With a rate, they get a monthly statement.',
    '設定時薪後，每月會有薪酬結單。',
    '设置时薪后，每月会有薪酬结算单。',
  ],
});
