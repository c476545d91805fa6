import { MOST_CENTS, parseAmount, type Price, type PriceUnit } from '../../contract/money.ts';
import { folded, quoted, RowError, vocabulary } from './text.ts';

const unitOf = vocabulary<PriceUnit>([
  ['lesson', 'lesson|a lesson|per lesson|每堂|每节|每節|堂|节'],
  ['month', 'month|a month|per month|monthly|每月|月'],
  ['term', 'term|a term|per term|每學期|每学期|學期|学期|每期|期'],
]);

/** In cents. Banks and accountants also mark a minus with brackets, a trailing sign or DR. */
export function readAmount(text: string): number {
  const plain = folded(text).replace(/^'/, '');
  const [, inBrackets, beforeMinus] = /^\((.+)\)$|^(.+?)(?:-|dr)$/.exec(plain) ?? [];
  const negated = inBrackets ?? beforeMinus;
  const cents = parseAmount(negated ?? plain.replace(/cr$/, ''));
  if (cents !== undefined) return negated ? 0 - Math.abs(cents) : cents;
  throw new RowError(
    `${quoted(text)} is not an amount like 1,280.50.`,
    `${quoted(text)} 不是金額，請寫成 1,280.50 的格式。`,
    `${quoted(text)} 不是金额，请写成 1,280.50 的格式。`,
  );
}

/** Like `280 a lesson` or `每月 $1,200`. It is kept as it would be written, so that two rows can be compared. */
export function readPrice(text: string): string {
  const [, before, figure = '', after] = /^(\D*?)(?:hk\$|hkd|\$)? ?([\d.,]+) ?元?(\D*)$/.exec(folded(text)) ?? [];
  const [amount, per] = [parseAmount(figure), unitOf(`${before}${after}`)];
  if (amount !== undefined && amount <= MOST_CENTS && per) return writePrice({ amount, per });
  throw new RowError(
    `${quoted(text)} is not a price like "280 a lesson", "1200 a month" or "3000 a term".`,
    `${quoted(text)} 不是學費，請寫成「每堂 280」、「每月 1200」或「每學期 3000」。`,
    `${quoted(text)} 不是学费，请写成“每节 280”、“每月 1200”或“每学期 3000”。`,
  );
}

export function writePrice({ amount, per }: Price): string {
  return `${amount / 100} a ${per}`;
}

export function priceIn(written: string): Price {
  const [figure = '', per] = written.split(' a ');
  return { amount: parseAmount(figure) ?? 0, per: per as PriceUnit };
}
