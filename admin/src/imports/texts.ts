import { COLUMN_NAMES } from '@contract/spreadsheets.ts';
import { plural, texts } from '../i18n/texts.ts';

export const COLUMN_LABELS = texts(COLUMN_NAMES);

export const OUTCOME_NAMES = texts({
  added: ['New', '新增', '新增'],
  changed: ['Changed', '有更改', '有更改'],
  unchanged: ['Unchanged', '不變', '不变'],
  error: ['Error', '有錯誤', '有错误'],
});

export const STAGE_NAMES = texts({
  waiting: ['Sending', '正在傳送', '正在发送'],
  reading: ['Reading', '正在讀取', '正在读取'],
  checking: ['Checking', '正在檢查', '正在检查'],
  storing: ['Storing', '正在儲存', '正在保存'],
});

export const CHANGE_COUNTS = texts({
  family_added: (n: number) => [plural(n, 'new family', 'new families'), `${n} 個新家庭`, `${n} 个新家庭`],
  learner_added: (n: number) => [plural(n, 'new learner'), `${n} 位新學員`, `${n} 位新学员`],
  course_added: (n: number) => [plural(n, 'new class type'), `${n} 個新課程`, `${n} 个新课程`],
  level_added: (n: number) => [plural(n, 'new level'), `${n} 個新程度`, `${n} 个新水平`],
  room_added: (n: number) => [plural(n, 'new room'), `${n} 個新課室`, `${n} 个新教室`],
  tutor_added: (n: number) => [plural(n, 'new tutor'), `${n} 位新導師`, `${n} 位新导师`],
  class_added: (n: number) => [plural(n, 'new class', 'new classes'), `${n} 個新班別`, `${n} 个新班级`],
  seat_added: (n: number) => [plural(n, 'seat'), `${n} 個學位`, `${n} 个名额`],
  request_added: (n: number) => [plural(n, 'new request'), `${n} 項新申請`, `${n} 项新申请`],
  request_changed: (n: number) => [plural(n, 'changed request'), `${n} 項申請有更改`, `${n} 项申请有更改`],
  login_voided: (n: number) => [
    `${plural(n, 'unconfirmed login')} ended`,
    `${n} 個未確認的登入失效`,
    `${n} 个未确认的登录失效`,
  ],
  note_added: (n: number) => [plural(n, 'note'), `${n} 則備註`, `${n} 条备注`],
});

export const t = texts({
  title: ['Import & export', '匯入及匯出', '导入与导出'],
  subtitle: [
    'Bring students, classes and free times in from a spreadsheet, or take them out.',
    '從試算表匯入學員、班別和空閒時間，或把它們匯出。',
    '从电子表格导入学员、班级和空闲时间，或把它们导出。',
  ],
  comma: [', ', '、', '、'],

  importTitle: ['Import a spreadsheet', '匯入試算表', '导入电子表格'],
  importLead: [
    'One row per learner and course: Day and Time give a seat, Free times make a request.',
    '每位學員每個課程一列：填星期和時間即編入班別，填空閒時間即等候配班。',
    '每位学员每个课程一行：填星期和时间即编入班级，填空闲时间即等候排班。',
  ],
  template: ['Template', '範本', '模板'],
  drop: ['Drop a spreadsheet here', '把試算表拖到這裏', '把电子表格拖到这里'],
  choose: ['Choose a File', '選擇檔案', '选择文件'],
  spreadsheet: ['Spreadsheet', '試算表', '电子表格'],
  limits: (megabytes: number, rows: string) => [
    `Excel (.xlsx), CSV or TSV, up to ${megabytes} MB and ${rows} rows. You see a preview before anything is stored.`,
    `Excel（.xlsx）、CSV 或 TSV，最多 ${megabytes} MB、${rows} 列。儲存前會先預覽。`,
    `Excel（.xlsx）、CSV 或 TSV，最多 ${megabytes} MB、${rows} 行。保存前会先预览。`,
  ],
  progress: ['Progress', '進度', '进度'],
  notStoredYet: ['Nothing is stored yet.', '尚未儲存任何資料。', '尚未保存任何数据。'],
  carriesOn: ['The import carries on if you leave this page.', '離開此頁，匯入仍會繼續。', '离开此页，导入仍会继续。'],
  noAnswer: [
    'No answer came from the server. Try again: rows that are already stored are never stored twice.',
    '伺服器沒有回應，請再試一次。已儲存的資料不會重複儲存。',
    '服务器没有响应，请重试。已保存的数据不会重复保存。',
  ],
  imported: (file: string) => [`Imported ${file}`, `已匯入 ${file}`, `已导入 ${file}`],
  added: (changes: string) => [`${changes}.`, `${changes}。`, `${changes}。`],

  whichSheet: (file: string) => [
    `${file} has several lists. Which sheet?`,
    `${file} 有多份名單，要用哪個工作表？`,
    `${file} 有多份名单，要用哪个工作表？`,
  ],
  whichEncoding: (file: string) => [
    `${file} does not say how its text is encoded. Which of these reads correctly?`,
    `未能確定 ${file} 的編碼。以下哪一個顯示正確？`,
    `无法确定 ${file} 的编码。以下哪一个显示正确？`,
  ],
  useThis: ['Use This', '用這個', '用这个'],
  use: (label: string) => [`Use ${label}`, `用這個：${label}`, `用这个：${label}`],
  encoding: ['Encoding', '編碼', '编码'],

  changeColumns: ['Change Columns', '更改欄位', '更改列'],
  columnsLead: [
    'Say what each column holds. Several can be Name or Remarks, and are then joined.',
    '請選擇每一欄的內容。姓名和備註可以有多欄，會合併起來。',
    '请选择每一列的内容。姓名和备注可以有多列，会合并起来。',
  ],
  column: (number: number) => [`Column ${number}`, `第 ${number} 欄`, `第 ${number} 列`],
  notImported: ['Not imported', '不匯入', '不导入'],
  useColumns: ['Use These Columns', '使用這些欄位', '使用这些列'],
  ignored: (headings: string) => [
    `These columns are not imported: ${headings}`,
    `這些欄不會匯入：${headings}`,
    `这些列不会导入：${headings}`,
  ],

  valuesLead: [
    'Some values are not understood. Say what each means, once for all its rows.',
    '有些內容未能辨認。每項只需選一次，便會套用到所有相關的列。',
    '有些内容无法识别。每项只需选一次，就会应用到所有相关的行。',
  ],
  value: (column: string, value: string) => [`${column} “${value}”`, `${column}「${value}」`, `${column}“${value}”`],
  inRows: (n: number) => [`In ${plural(n, 'row')}`, `共 ${n} 列`, `共 ${n} 行`],
  notChosen: ['Not chosen', '未選擇', '未选择'],
  emptyCell: ['An empty cell', '當作留空', '当作留空'],
  useValues: ['Use These Values', '套用', '应用'],
  undo: (mapping: string) => [`Undo ${mapping}`, `取消${mapping}`, `撤销${mapping}`],

  preview: ['Preview', '預覽', '预览'],
  sheetOf: (file: string, sheet: string) => [
    `${file}, sheet ${sheet}`,
    `${file}，工作表 ${sheet}`,
    `${file}，工作表 ${sheet}`,
  ],
  chooseAnother: ['Choose Another File', '選擇其他檔案', '选择其他文件'],
  importRows: (n: number) => [`Import ${plural(n, 'Row')}`, `匯入 ${n} 列`, `导入 ${n} 行`],
  hasErrors: (n: number) => [
    `${plural(n, 'row has an error', 'rows have errors')}, so nothing is imported. Correct the file and choose it again.`,
    `${n} 列有錯誤，所以不能匯入。請更正檔案後重新選擇。`,
    `${n} 行有错误，所以不能导入。请更正文件后重新选择。`,
  ],
  hasNotes: (n: number) => [
    `${plural(n, 'row has', 'rows have')} a note. Read them first: they are at the top.`,
    `${n} 列有提示，已排在最前，請先細閱。`,
    `${n} 行有提示，已排在最前，请先阅读。`,
  ],
  nothingNew: ['This file adds nothing to what is stored.', '這個檔案沒有新的資料。', '这个文件没有新的数据。'],
  ready: [
    'Ready to import. Nothing is stored yet, and importing emails nobody.',
    '可以匯入。目前尚未儲存，匯入也不會發出電郵。',
    '可以导入。目前尚未保存，导入也不会发送邮件。',
  ],
  unchanged: (n: number) => [`${plural(n, 'row')} unchanged`, `${n} 列不變`, `${n} 行不变`],
  rows: ['Rows', '各列', '各行'],
  row: ['Row', '列', '行'],
  learner: ['Learner', '學員', '学员'],
  classOrTimes: ['Class or free times', '班別或空閒時間', '班级或空闲时间'],
  result: ['Result', '結果', '结果'],
  free: (times: string) => [`Free ${times}`, `空閒：${times}`, `空闲：${times}`],

  inviteTitle: ['Invite families', '邀請家庭', '邀请家庭'],
  inviteLead: ['When the timetable looks right', '確認時間表無誤後', '确认课表无误后'],
  uninvited: (n: number) => [
    `${plural(n, 'family is', 'families are')} not invited yet.`,
    `${n} 個家庭尚未邀請。`,
    `${n} 个家庭尚未邀请。`,
  ],
  untilInvited: [
    'Until then they get no mail, reminder or offer.',
    '邀請前，他們不會收到電郵、提醒或入班邀請。',
    '邀请前，他们不会收到邮件、提醒或入班邀请。',
  ],
  inviteAll: ['Invite All', '全部邀請', '全部邀请'],
  seeWho: ['See Who', '查看名單', '查看名单'],
  allInvited: ['No family is waiting for an invitation.', '沒有家庭在等候邀請。', '没有家庭在等候邀请。'],
  countFailed: ['Failed to count the uninvited families', '未能計算尚未邀請的家庭', '无法统计尚未邀请的家庭'],

  exportTitle: ['Export', '匯出', '导出'],
  exportLead: [
    'CSV that opens in Excel and imports again',
    '可用 Excel 開啟、也可再匯入的 CSV',
    '可用 Excel 打开、也可再导入的 CSV',
  ],
  exportOneClass: [
    'For one class, use Export Members on its page.',
    '如只要一班，請在該班的頁面匯出名單。',
    '如只要一个班，请在该班的页面导出名单。',
  ],
  exportStudents: ['Export Students', '匯出學員', '导出学员'],
  exportClasses: ['Export Classes', '匯出班別', '导出班级'],
});
