/** A made-up school. Nobody in it exists, and its addresses are under example.com. */
import type { ClassTypeBody, LevelBody } from '../contract/class-types.ts';
import type { ClassBody } from '../contract/classes.ts';
import { DEFAULT_GRID, halfHoursOf, markOf, type Grid, type Mark } from '../contract/marks.ts';
import type { RoomBody } from '../contract/rooms.ts';
import type { Language, Track } from '../contract/tracks.ts';
import { DAYS, minuteOf, weekdayOf, type Day } from '../contract/week.ts';

export const GRID: Grid = { ...DEFAULT_GRID, days: DAYS };

/** The half hours from `from` up to, and not including, `until`. */
function free(days: Day[], from: string, until?: string): Mark[] {
  const minutes = halfHoursOf(GRID).filter(
    (minute) => minute >= minuteOf(from) && (!until || minute < minuteOf(until)),
  );
  return days.flatMap((day) => minutes.map((startMinute) => markOf({ weekday: weekdayOf(day), startMinute })));
}

export const COURSES = {
  mandarin: {
    name: 'Mandarin',
    language: 'mandarin',
    category: 'conversation, exam_prep, academic_support',
    description: 'Speaking, reading and exam practice in a small weekly group.',
    suitableBackgrounds: ['english_speaker', 'cantonese_speaker', 'multilingual'],
  },
  cantonese: {
    name: 'Cantonese',
    language: 'cantonese',
    category: 'conversation, language_transfer',
    description: 'Everyday Cantonese for life in Hong Kong.',
    suitableBackgrounds: ['english_speaker', 'mandarin_speaker'],
  },
  business: {
    name: 'Business Mandarin',
    language: 'mandarin',
    category: 'business',
    description: 'Meetings, presentations and email.',
    suitableBackgrounds: ['cantonese_speaker', 'multilingual'],
    needsTutor: true,
  },
  children: {
    name: 'Mandarin for Children',
    language: 'mandarin',
    category: 'academic_support',
    description: 'Pinyin, characters and school Chinese, in our classrooms.',
    lessonMinutes: 45,
    needsRoom: true,
  },
} satisfies Record<string, ClassTypeBody>;
export type Course = keyof typeof COURSES;

/** Those of the children's course. */
export const LEVELS: Required<LevelBody>[] = [
  { name: 'K2 拼音', ageBands: ['kindergarten'] },
  { name: 'P1', ageBands: ['primary'] },
  { name: 'P3', ageBands: ['primary'] },
  { name: 'YCT 2', ageBands: ['primary', 'secondary'] },
];

export const ROOMS: RoomBody[] = [
  { name: 'Room 1', address: '3/F, 1 Sample Road (made up)', capacity: 8 },
  { name: 'Room 2', address: '3/F, 1 Sample Road (made up)', capacity: 6 },
];

export const TUTORS: { languages: Language[]; availability: Mark[] }[] = [
  { languages: ['mandarin'], availability: free(['Monday', 'Tuesday', 'Wednesday', 'Thursday'], '4:00 PM') },
  {
    languages: ['cantonese'],
    availability: [
      ...free(['Monday', 'Wednesday', 'Thursday'], '6:00 PM'),
      ...free(['Saturday'], '9:00 AM', '1:00 PM'),
    ],
  },
  {
    languages: ['mandarin', 'cantonese'],
    availability: [...free(['Tuesday', 'Friday'], '12:00 PM'), ...free(['Saturday'], '9:00 AM', '5:00 PM')],
  },
];

export interface SampleClass extends Pick<
  ClassBody,
  'name' | 'day' | 'time' | 'meetings' | 'lessonMinutes' | 'visibility'
> {
  course: Course;
  track: Track;
  /** An index into `ROOMS`. */
  room?: number;
  /** An index into `TUTORS`. */
  tutor?: number;
  spots: number;
  /** Those beyond `spots` are on the waitlist. */
  people: number;
  weeksAgo: number;
}

export const CLASSES: SampleClass[] = [
  {
    course: 'mandarin',
    track: 'hsk:3:adult',
    day: 'Tuesday',
    time: '7:00 PM',
    tutor: 0,
    spots: 5,
    people: 4,
    weeksAgo: 11,
  },
  {
    course: 'cantonese',
    track: 'cantonese:beginner:adult',
    day: 'Monday',
    time: '7:00 PM',
    tutor: 1,
    spots: 5,
    people: 8,
    weeksAgo: 10,
  },
  {
    course: 'mandarin',
    track: 'exam:IB HL:Year 1',
    day: 'Wednesday',
    time: '4:30 PM',
    room: 1,
    tutor: 0,
    spots: 5,
    people: 4,
    weeksAgo: 9,
  },
  {
    course: 'mandarin',
    track: 'hsk:1:primary',
    day: 'Saturday',
    time: '10:00 AM',
    room: 0,
    tutor: 2,
    spots: 6,
    people: 4,
    weeksAgo: 8,
  },
  {
    course: 'business',
    track: 'hsk:5:adult',
    day: 'Friday',
    time: '12:30 PM',
    tutor: 2,
    spots: 4,
    people: 3,
    weeksAgo: 6,
  },
  {
    course: 'cantonese',
    track: 'cantonese:intermediate:adult',
    day: 'Thursday',
    time: '7:30 PM',
    tutor: 1,
    spots: 5,
    people: 3,
    weeksAgo: 5,
  },
  {
    course: 'mandarin',
    track: 'conversational:adult',
    day: 'Thursday',
    time: '6:00 PM',
    tutor: 0,
    spots: 5,
    people: 5,
    weeksAgo: 4,
  },
  {
    course: 'mandarin',
    track: 'exam:DSE:F5',
    day: 'Monday',
    time: '5:00 PM',
    tutor: 0,
    spots: 5,
    people: 3,
    weeksAgo: 3,
  },
  {
    course: 'cantonese',
    track: 'cantonese:beginner:adult',
    day: 'Sunday',
    time: '11:00 AM',
    spots: 5,
    people: 1,
    weeksAgo: 1,
  },
  {
    course: 'children',
    name: 'P3 Reading Club',
    track: 'level:P3',
    meetings: [
      { day: 'Tuesday', time: '5:15 PM' },
      { day: 'Friday', time: '5:15 PM' },
    ],
    room: 0,
    tutor: 2,
    spots: 4,
    people: 5,
    weeksAgo: 7,
  },
  {
    course: 'children',
    track: 'level:K2 拼音',
    day: 'Sunday',
    time: '9:45 AM',
    room: 1,
    tutor: 2,
    spots: 6,
    people: 4,
    weeksAgo: 5,
  },
  {
    course: 'business',
    name: 'Private coaching',
    track: 'hsk:6:adult',
    day: 'Wednesday',
    time: '8:30 PM',
    visibility: 'private',
    room: 1,
    tutor: 2,
    spots: 1,
    people: 1,
    weeksAgo: 2,
  },
];

/** The classes whose seats are being held for the next term, and the one that a member is about to leave. */
export const RENEWED: Track[] = ['hsk:1:primary', 'level:K2 拼音'];
export const WITH_LEAVER: Track = 'level:P3';

export interface SampleRequest {
  course: Course;
  track: Track;
  marks: Mark[];
  ifNeeded?: Mark[];
  daysAgo: number;
}

function waiting(course: Course, track: Track, ...people: [daysAgo: number, marks: Mark[]][]): SampleRequest[] {
  return people.map(([daysAgo, marks]) => ({ course, track, marks, daysAgo }));
}

/** Chosen so that matching has something of every kind to show. */
export const REQUESTS: SampleRequest[] = [
  // Two classes, if those who can do both days are shared out.
  ...waiting(
    'mandarin',
    'hsk:2:adult',
    [19, free(['Monday'], '7:00 PM')],
    [12, free(['Monday'], '6:30 PM')],
    [9, free(['Monday', 'Wednesday'], '7:00 PM')],
    [6, free(['Monday', 'Wednesday'], '6:00 PM')],
    [4, free(['Wednesday'], '7:00 PM')],
    [1, free(['Wednesday', 'Thursday'], '6:30 PM')],
  ),
  ...waiting(
    'cantonese',
    'cantonese:beginner:primary',
    [11, free(['Saturday'], '9:00 AM', '12:00 PM')],
    [8, free(['Saturday'], '10:00 AM', '1:00 PM')],
    [5, free(['Friday', 'Saturday'], '10:30 AM', '12:00 PM')],
    [2, free(['Saturday'], '9:30 AM', '11:30 AM')],
  ),
  // Fits the free seat on Tuesday.
  ...waiting('mandarin', 'hsk:3:adult', [3, free(['Tuesday', 'Thursday'], '6:30 PM')]),
  // One of them is half an hour off.
  ...waiting(
    'mandarin',
    'exam:IGCSE 0547:Y10',
    [16, free(['Tuesday'], '4:00 PM', '5:00 PM')],
    [10, free(['Tuesday'], '4:00 PM', '5:30 PM')],
    [7, free(['Tuesday'], '4:30 PM', '5:30 PM')],
  ),
  // One more is needed.
  ...waiting(
    'cantonese',
    'cantonese:advanced:adult',
    [23, free(['Wednesday'], '6:30 PM')],
    [6, free(['Wednesday', 'Friday'], '7:00 PM')],
  ),
  // No tutor is free then, but the applicant is.
  ...waiting(
    'business',
    'hsk:4:adult',
    [13, free(['Monday', 'Wednesday'], '8:00 AM', '9:30 AM')],
    [8, free(['Wednesday'], '8:00 AM', '10:00 AM')],
    [2, free(['Wednesday', 'Friday'], '8:00 AM', '9:00 AM')],
  ),
];

/** Two of these are siblings, who ask for the same hour. One other can come then only if needed. */
export const CHILDREN_WAITING: (SampleRequest & { isSibling?: boolean })[] = [
  { course: 'children', track: 'level:P1', daysAgo: 9, marks: free(['Sunday'], '2:00 PM', '5:00 PM'), isSibling: true },
  {
    course: 'children',
    track: 'level:YCT 2',
    daysAgo: 9,
    marks: free(['Sunday'], '2:00 PM', '5:00 PM'),
    isSibling: true,
  },
  ...waiting(
    'children',
    'level:P1',
    [7, free(['Sunday'], '2:00 PM', '4:00 PM')],
    [4, free(['Sunday'], '3:00 PM', '5:00 PM')],
  ),
  ...waiting('children', 'level:YCT 2', [6, free(['Sunday'], '2:30 PM', '5:00 PM')]),
  {
    course: 'children',
    track: 'level:YCT 2',
    daysAgo: 3,
    marks: free(['Saturday'], '3:00 PM', '4:00 PM'),
    ifNeeded: free(['Sunday'], '2:00 PM', '5:00 PM'),
  },
];

/** The request of the student whose login is printed. Half an hour more would complete a class. */
export const OWN_REQUEST: SampleRequest = {
  course: 'cantonese',
  track: 'cantonese:advanced:adult',
  marks: free(['Wednesday'], '6:00 PM', '7:30 PM'),
  daysAgo: 5,
};

/** A family that has only a phone. Its child joins the class of that track. */
export const WALK_IN = {
  name: '樣本家長 陳太',
  phone: '+85255558888',
  guardian: { name: '樣本監護人 陳先生', email: '', phone: '+85255558889', whatsappConsent: false },
  language: 'zh-Hant',
  childName: '樣本學生 陳小晴',
  ageBand: 'primary',
  alert: '花生敏感 Peanut allergy (made up)',
  track: 'hsk:1:primary',
  notes: ['Made up: her grandmother collects her.', 'Made up: the family prefers WhatsApp, after 6 PM.'],
} as const;

export const ANNOUNCEMENT = {
  subject: 'Sample announcement: open day',
  message: 'Made up: families are welcome to sit in on any lesson next week.',
  translations: { 'zh-Hant': { subject: '樣本通告：開放日', message: '虛構內容：歡迎家長下星期旁聽任何一堂課。' } },
};

export const APPLICANT_TIMES = free(['Monday', 'Wednesday', 'Friday'], '8:00 AM', '12:00 PM');

export const SAMPLE_RESUME = Buffer.from(
  [
    '%PDF-1.4',
    '1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj',
    '2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj',
    '3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R',
    '/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj',
    '4 0 obj << /Length 47 >> stream',
    'BT /F 18 Tf 72 770 Td (A made-up resume.) Tj ET',
    'endstream endobj',
    'trailer << /Root 1 0 R >>',
    '%%EOF',
  ].join('\n'),
);
