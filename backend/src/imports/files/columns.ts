import { entriesOf, vocabulary } from '../cells/text.ts';

/** Each column's headings. The first is the one that exports, the template and messages use. */
const HEADINGS = {
  name: "Name|Student name|Student's name|Learner|Learner name|Full name|姓名|名字|學生姓名|学生姓名|學員姓名|学员姓名",
  email: 'Email|Email address|電郵|电邮|電郵地址|电邮地址|電子郵件|电子邮件|電子郵箱|电子邮箱|郵箱|邮箱',
  phone:
    'Phone|Phone number|Phone no|Telephone|Tel|Tel no|電話|电话|電話號碼|电话号码|聯絡電話|联络电话|联系电话|聯繫電話',
  parent: "Parent|Parent name|Parent's name|Guardian|Parent/Guardian|家長|家长|家長姓名|家长姓名|監護人|监护人",
  age: 'Age|Age band|Age group|年齡|年龄|年齡組別|年龄组别|歲數|岁数',
  course: 'Course|Course name|Class type|課程|课程|課程名稱|课程名称',
  level: 'Level|程度|級別|级别|等級|等级|水平',
  day: 'Day|Weekday|Day of week|Class day|星期|星期幾|星期几|上課日|上课日|上課日子|上課星期|上课星期|日子',
  time: 'Time|Start time|Class time|Lesson time|時間|时间|上課時間|上课时间|開始時間|开始时间',
  tutor: 'Tutor|Tutor name|Teacher|Instructor|導師|导师|老師|老师|教師|教师',
  freeTimes:
    'Free times|Free time|Availability|Availabilities|Available times|空閒時間|空闲时间|空閑時間|空閒時段|空闲时段|' +
    '有空時間|有空时间|有空時段|有空时段|得閒時間|空檔|空档|可上課時間|可上课时间|可上課時段|可上课时段|可用時間|可用时间',
  seats: 'Seats|Spots|Total spots|Capacity|名額|名额|人數上限|人数上限',
  length: 'Length|Lesson length|Lesson minutes|Minutes|Duration|課時|课时|時長|时长',
  firstDate: 'First date|First lesson|開課日期|开课日期|首課日期|首课日期',
  lastDate: 'Last date|Last lesson|完課日期|完课日期|結課日期|结课日期',
  meetingLink: 'Meeting link|Zoom link|會議連結|会议链接|上課連結|上课链接',
  feeNote: 'Fee note|學費備註|学费备注|收費說明|收费说明',
  classAge: 'Class age',
  courseLanguage: 'Course language',
  classKey: 'Class key',
} as const;

export type Column = keyof typeof HEADINGS;

/** Headings that stand for a column only where nothing names it better: `Mobile` beside `Phone` is an extra column. */
const LOOSE_HEADINGS: Partial<Record<Column, string>> = {
  name: 'Student|English name|Chinese name|學生|学生|學員|学员|中文姓名|英文姓名|名稱|名称',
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

const exactColumn = vocabulary(entriesOf<Column>(HEADINGS));
const looseColumn = vocabulary(entriesOf(LOOSE_HEADINGS));
const LONGEST_HEADING = 80;

export function headingOf(column: Column): string {
  return HEADINGS[column].split('|', 1).join('');
}

/** Where each column is. More than one place means that the header is ambiguous. */
export function columnsIn(cells: string[]): Map<Column, number[]> {
  const withoutRemark = (heading: string): string => heading.replace(/[(（].*[)）]/s, '');
  const columns = new Map<Column, number[]>();
  const looksInOrder = [exactColumn, (heading: string) => exactColumn(withoutRemark(heading)), looseColumn];
  const placed = new Set<number>();
  for (const look of looksInOrder) {
    const settled = new Set(columns.keys());
    cells.forEach((heading, index) => {
      const column = heading && heading.length <= LONGEST_HEADING && !placed.has(index) ? look(heading) : undefined;
      if (!column || settled.has(column)) return;
      columns.set(column, [...(columns.get(column) ?? []), index]);
      placed.add(index);
    });
  }
  return columns;
}

/** A list of people has names and addresses; a timetable has courses, days and times. */
export function isHeader(columns: Map<Column, unknown>): boolean {
  return columns.size >= 3 || (columns.has('name') && columns.has('email'));
}
