import { invalid } from '../../platform/http/problem.ts';
import { say } from '../../platform/wording.ts';

export function refuseDatesOutOfOrder(firstDate: string | null | undefined, lastDate: string | null | undefined): void {
  if (!firstDate || !lastDate || firstDate <= lastDate) return;
  throw invalid({
    lastDate: say('The last date is before the first date', '最後日期早於開始日期', '最后日期早于开始日期'),
  });
}
