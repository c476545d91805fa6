/** The vocabulary of imports. Free of zod, so that a page can use it without loading that. */
import { LIMITS } from './limits.ts';
import { worded } from './wording.ts';

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be', 'big5', 'gbk', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16 big-endian',
  big5: worded('Big5 (Traditional Chinese)', 'Big5（繁體中文）', 'Big5（繁体中文）'),
  gbk: worded('GBK (Simplified Chinese)', 'GBK（簡體中文）', 'GBK（简体中文）'),
  'windows-1252': worded('Windows-1252 (Western European)', 'Windows-1252（西歐）', 'Windows-1252（西欧）'),
};

const MOST_MB = LIMITS.importBytes / 2 ** 20;
export const FILE_TOO_LARGE = worded(
  `The file is over ${MOST_MB} MB. Split it into smaller files.`,
  `檔案超過 ${MOST_MB} MB。請分拆成較小的檔案。`,
  `文件超过 ${MOST_MB} MB。请拆分成较小的文件。`,
);

/** Each column's heading in the three languages. Exports use the English. */
export const COLUMN_NAMES = {
  name: ['Name', '姓名', '姓名'],
  email: ['Email', '電郵', '邮箱'],
  phone: ['Phone', '電話', '电话'],
  parent: ['Parent', '家長', '家长'],
  age: ['Age', '年齡', '年龄'],
  remarks: ['Remarks', '備註', '备注'],
  course: ['Course', '課程', '课程'],
  level: ['Level', '程度', '程度'],
  day: ['Day', '星期', '星期'],
  time: ['Time', '時間', '时间'],
  tutor: ['Tutor', '導師', '导师'],
  freeTimes: ['Free times', '空閒時間', '空闲时间'],
  seats: ['Seats', '名額', '名额'],
  length: ['Length', '時長', '时长'],
  firstDate: ['First date', '開課日期', '开课日期'],
  lastDate: ['Last date', '完課日期', '结课日期'],
  meetingLink: ['Meeting link', '上課連結', '上课链接'],
  price: ['Price', '學費', '学费'],
  allowsTrials: ['Allows trials', '設試堂', '可试听'],
  feeNote: ['Fee note', '學費備註', '学费备注'],
  className: ['Class name', '班名', '班名'],
  room: ['Room', '課室', '教室'],
  visibility: ['Visibility', '公開程度', '可见范围'],
  startsOn: ['Seat starts', '入班日期', '入班日期'],
  endsOn: ['Seat ends', '離班日期', '离班日期'],
  ifNeeded: ['If needed', '後備時間', '备选时间'],
  whatsappConsent: ['WhatsApp consent', '同意接收 WhatsApp', '同意接收 WhatsApp'],
  withSiblings: ['With siblings', '與兄弟姊妹同時', '与兄弟姐妹同时'],
  levelAges: ['Level ages', '程度適用年齡', '程度适用年龄'],
  classAge: ['Class age', '班別年齡', '班级年龄'],
  courseLanguage: ['Course language', '課程語言', '课程语言'],
  classKey: ['Class key', '班別識別碼', '班级识别码'],
} satisfies Record<string, [english: string, traditional: string, simplified: string]>;
export type Column = keyof typeof COLUMN_NAMES;
export const COLUMNS = Object.keys(COLUMN_NAMES) as [Column, ...Column[]];

export const IMPORT_CHANGES = [
  'family_added',
  'learner_added',
  'course_added',
  'level_added',
  'room_added',
  'tutor_added',
  'class_added',
  'seat_added',
  'request_added',
  'request_changed',
  'login_voided',
  'note_added',
] as const;
export type ImportChange = (typeof IMPORT_CHANGES)[number];
