import type { ClosureDraft } from '@contract/closures.ts';
import { useSchoolTime } from '../ui/format.ts';

/** "Fri 26 Mar 2027", "Tue 2 Mar 2027, 2:40 PM to midnight" or "Sat 6 Feb to Tue 9 Feb 2027". */
export function useClosureLabel(): (closure: ClosureDraft) => string {
  const { day } = useSchoolTime();
  return ({ firstDate, lastDate, startTime, endTime }) => {
    const last = `${day(lastDate)} ${lastDate.slice(0, 4)}`;
    const at = (time: string | null): string => (time ? `, ${time}` : '');
    if (firstDate !== lastDate) return `${day(firstDate)}${at(startTime)} to ${last}${at(endTime)}`;
    if (!startTime) return endTime ? `${last}, until ${endTime}` : last;
    return `${last}, ${startTime} to ${endTime ?? 'midnight'}`;
  };
}
