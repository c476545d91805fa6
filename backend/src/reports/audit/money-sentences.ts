import { entryWords } from '../../contract/money-wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { fixed, type Sentences } from './wording.ts';

export const MONEY_SENTENCES = {
  'ledger.entered': ({ kind, amount }, names) =>
    `${kind === 'payment' ? say('Payment', '付款', '付款') : entryWords({ kind }, currentLocale())}${say(': ', '：', '：')}${names.money(Math.abs(amount))}`,
  'discount.changed': ({ learnerId, percent }, names) => {
    const name = names.of(learnerId);
    return say(
      `The standing discount of ${name} is now ${percent}%`,
      `${name}的固定折扣改為 ${percent}%`,
      `${name}的固定折扣改为 ${percent}%`,
    );
  },
  'payment.claimed': fixed('The family said that it has paid', '家庭表示已繳費', '家庭表示已缴费'),
  'payment.not_found': fixed(
    'The payment that the family reported was not found',
    '未能找到家庭所報的付款',
    '没有找到家庭所报的付款',
  ),
} satisfies Partial<Sentences>;
