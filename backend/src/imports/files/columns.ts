import { COLUMNS, COLUMN_NAMES, type Column } from '../../contract/spreadsheets.ts';
import { SURE } from '../../platform/spreadsheets/sheet.ts';
import { say } from '../../platform/wording.ts';
import { entriesOf, vocabulary } from '../cells/text.ts';

/** Where each column is. Name and Remarks may be spread over several places. */
export type Places = Map<Column, number[]>;
type Headings = Partial<Record<Column, string>>;

/** Besides those of `COLUMN_NAMES`. */
const HEADINGS: Headings = {
  name: "Student name|Student's name|Learner|Learner name|Full name|名字|學生姓名|学生姓名|學員姓名|学员姓名",
  email: 'Email address|电邮|電郵地址|电邮地址|電子郵件|电子邮件|電子郵箱|电子邮箱|郵箱',
  phone: 'Phone number|Phone no|Telephone|Tel|Tel no|電話號碼|电话号码|聯絡電話|联络电话|联系电话|聯繫電話',
  parent: "Parent name|Parent's name|Guardian|Parent/Guardian|家長姓名|家长姓名|監護人|监护人",
  age: 'Age band|Age group|年齡組別|年龄组别|歲數|岁数',
  remarks: 'Remark|Notes|Note|Comments|Comment|備注|附註|附注',
  course: 'Course name|Class type|課程名稱|课程名称',
  level: '級別|级别|等級|等级|水平',
  day: 'Weekday|Day of week|Class day|星期幾|星期几|上課日|上课日|上課日子|上課星期|上课星期|日子',
  time: 'Start time|Class time|Lesson time|上課時間|上课时间|開始時間|开始时间',
  tutor: 'Tutor name|Teacher|Instructor|老師|老师|教師|教师',
  freeTimes:
    'Free time|Availability|Availabilities|Available times|空閑時間|空閒時段|空闲时段|有空時間|有空时间|有空時段|' +
    '有空时段|得閒時間|空檔|空档|可上課時間|可上课时间|可上課時段|可上课时段|可用時間|可用时间',
  seats: 'Spots|Total spots|Capacity|人數上限|人数上限',
  length: 'Lesson length|Lesson minutes|Minutes|Duration|課時|课时',
  firstDate: 'First lesson|首課日期|首课日期',
  lastDate: 'Last lesson|完课日期|結課日期',
  meetingLink: 'Zoom link|會議連結|会议链接',
  className: '班別名稱|班级名称',
  room: 'Classroom|Room name|课室|房間|房间',
  startsOn: 'Starts on|Seat start',
  endsOn: 'Ends on|Seat end|退學日期|退学日期',
  whatsappConsent: 'WhatsApp opt-in|Agrees to WhatsApp|WhatsApp 同意',
  feeNote: '收費說明|收费说明',
};

/** Headings that stand for a column only where nothing names it better: `Mobile` beside `Phone` is an extra column. */
const LOOSE_HEADINGS: Headings = {
  name: 'Student|學生|学生|學員|学员|名稱|名称',
  email: "Mail|Parent email|Parent's email|Contact email|家長電郵|家长邮箱|郵件|邮件",
  phone:
    "Mobile|Mobile number|Mobile phone|WhatsApp|Contact number|Parent phone|Parent's phone|手機|手机|手機號碼|手机号码|手机号|手提電話",
  course: 'Subject|Language|Class|科目|語言|语言',
  level: 'Goal|班級|班级|目標|目标',
  day: '日期|週|周',
  time: '時段|时段',
  firstDate: 'Start date|開始日期|开始日期',
  lastDate: 'End date|結束日期|结束日期',
};

/** A name in two languages, or in parts. The cells are joined. */
const NAMES_BY_LANGUAGE = 'English name|Chinese name|中文姓名|英文姓名|中文名|英文名';
const NAME_PARTS = 'First name|Given name|Middle name|Last name|Family name|Surname|姓|姓氏|名';

/** What forms and address books call them. */
const DOWNLOADED_HEADINGS: Headings = {
  email: 'E-mail 1 - Value|Username|使用者名稱|用户名',
  phone: 'Phone 1 - Value|家長電話|家长电话',
};

const exact = vocabulary([
  ...COLUMNS.map((column) => [column, COLUMN_NAMES[column].join('|')] as const),
  ...entriesOf(HEADINGS),
]);
const LOOKS_IN_ORDER = [
  { look: exact },
  { look: (heading: string) => exact(heading.replace(/[(（].*[)）]/s, '')) },
  { look: vocabulary(entriesOf(LOOSE_HEADINGS)) },
  { look: vocabulary<Column>([['name', NAMES_BY_LANGUAGE]]), joins: true },
  { look: vocabulary<Column>([['name', NAME_PARTS]]), joins: true },
  { look: vocabulary(entriesOf(DOWNLOADED_HEADINGS)) },
];
const LONGEST_HEADING = 80;

export function sayColumn(column: Column): string {
  return say(...COLUMN_NAMES[column]);
}

/** What a header's cells name. `rivalled` is a column that several of them could each be. */
export function columnsIn(cells: string[]): { places: Places; rivalled?: Column } {
  const places: Places = new Map();
  const placed = new Set<number>();
  let rivalled: Column | undefined;
  for (const { look, joins } of LOOKS_IN_ORDER) {
    const settled = new Set(places.keys());
    cells.forEach((heading, index) => {
      const column = heading && heading.length <= LONGEST_HEADING && !placed.has(index) ? look(heading) : undefined;
      if (!column || settled.has(column)) return;
      if (places.has(column) && !joins && column !== 'remarks') rivalled ??= column;
      places.set(column, [...(places.get(column) ?? []), index]);
      placed.add(index);
    });
  }
  return { places, rivalled };
}

/** A list of people has names and addresses; a timetable has courses, days and times. Any sheet may have remarks. */
export function headerScore(cells: string[]): number {
  const { places } = columnsIn(cells);
  places.delete('remarks');
  const isSure = places.size >= 3 || (places.has('name') && places.has('email'));
  return places.size + (isSure ? SURE : 0);
}
