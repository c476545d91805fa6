/** Made-up data for previews. */
import { pick } from 'es-toolkit/object';
import type { NamedLesson } from '../../contract/calendars.ts';
import { HOUR } from '../../platform/clock.ts';
import type { ClassFacts, Place, Schedule } from './places.ts';

export const SAMPLE_ID = '00000000-0000-4000-8000-000000000000';
export const SAMPLE_LINK = 'https://example.com/sample-link';
export const SAMPLE_START = new Date('2027-03-09T11:00Z');

export const SAMPLE_CLASS: ClassFacts = {
  classTypeId: SAMPLE_ID,
  className: 'Mandarin',
  classTypeName: 'Mandarin',
  classStatus: 'active',
  weekday: 2,
  startMinute: 19 * 60,
  meetings: [{ weekday: 2, startMinute: 19 * 60 }],
  lessonMinutes: 60,
  roomId: SAMPLE_ID,
  roomName: 'Sample Room',
  roomAddress: '1 Sample Road',
  track: 'hsk:3:adult',
  tutorId: SAMPLE_ID,
  tutorName: 'Sample Tutor',
  firstDate: null,
  lastDate: '2027-06-29',
  meetingLink: 'https://meet.example.com/sample',
  price: { amount: 28_000, per: 'lesson' },
  feeNote: 'A sample fee note',
  cancelReason: 'Instructor unavailable',
};

export const SAMPLE_PLACE: Place = {
  ...SAMPLE_CLASS,
  learnerName: 'Sample Learner',
  source: 'direct',
  startsOn: null,
  endsOn: null,
};

const SAMPLE_SCHEDULE: Schedule = {
  firstLesson: SAMPLE_START,
  lessonToday: null,
  googleUrl: `${SAMPLE_LINK}/google`,
  outlookUrl: `${SAMPLE_LINK}/outlook`,
  outlookWorkUrl: `${SAMPLE_LINK}/outlook-work`,
  file: undefined,
};

export const SAMPLE_SEAT = { place: SAMPLE_PLACE, schedule: SAMPLE_SCHEDULE };

export const SAMPLE_LESSON: NamedLesson = {
  id: SAMPLE_ID,
  classId: SAMPLE_ID,
  ...pick(SAMPLE_CLASS, ['classTypeId', 'classTypeName', 'track', 'tutorName', 'roomName', 'roomAddress']),
  className: null,
  startsAt: SAMPLE_START.toISOString(),
  endsAt: new Date(+SAMPLE_START + HOUR).toISOString(),
  isCancelled: false,
  closureName: null,
  movedFrom: null,
  isMakeUp: false,
  hasSubstitute: false,
  hasOwnRoom: false,
  note: null,
};
