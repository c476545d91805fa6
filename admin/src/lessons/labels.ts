import type { AdminLesson } from '@contract/lessons.ts';
import { trackLabel } from '@contract/tracks.ts';

/** "Mandarin · HSK Level 3". */
export function courseLabel({ classTypeName, track }: Pick<AdminLesson, 'classTypeName' | 'track'>): string {
  if (!track) return classTypeName;
  // A Cantonese level names its language already.
  return `${classTypeName} · ${trackLabel(track).replace(`${classTypeName} - `, '')}`;
}
