import type { AdminLesson } from '@contract/lessons.ts';
import { trackLabel } from '@contract/tracks.ts';

/** "Mandarin · HSK Level 3". */
export function courseLabel({ classTypeName, track }: Pick<AdminLesson, 'classTypeName' | 'track'>): string {
  return track ? `${classTypeName} · ${trackLabel(track)}` : classTypeName;
}
