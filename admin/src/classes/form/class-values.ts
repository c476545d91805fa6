import type { AdminClass } from '@contract/classes.ts';
import type { Day } from '@contract/week.ts';

/** A class as its form holds it. The server reads `''` as a field that is missing or cleared. */
export interface ClassValues {
  classTypeId: string;
  day: Day | '';
  time: string;
  totalSpots: number;
  lessonMinutes: number;
  track: string;
  tutorId: string;
  firstDate: string;
  lastDate: string;
  meetingLink: string;
  feeNote: string;
}

export const LABELS: Record<keyof ClassValues, string> = {
  classTypeId: 'Class Type',
  day: 'Day',
  time: 'Time',
  totalSpots: 'Maximum Students',
  lessonMinutes: 'Lesson Length',
  track: 'Level',
  tutorId: 'Tutor',
  firstDate: 'First Date',
  lastDate: 'Last Date',
  meetingLink: 'Meeting Link',
  feeNote: 'Fee Note',
};

export function valuesOf(
  weekly: Pick<AdminClass, 'classTypeId' | 'totalSpots' | 'lessonMinutes'> & Partial<AdminClass>,
): ClassValues {
  return {
    classTypeId: weekly.classTypeId,
    day: weekly.day ?? '',
    time: weekly.time ?? '',
    totalSpots: weekly.totalSpots,
    lessonMinutes: weekly.lessonMinutes,
    track: weekly.track ?? '',
    tutorId: weekly.tutorId ?? '',
    firstDate: weekly.firstDate ?? '',
    lastDate: weekly.lastDate ?? '',
    meetingLink: weekly.meetingLink ?? '',
    feeNote: weekly.feeNote ?? '',
  };
}
