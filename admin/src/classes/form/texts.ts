import { plural, texts } from '../../i18n/texts.ts';

export const FIELD_NAMES = texts({
  classTypeId: ['Class Type', '課程', '课程'],
  meetings: ['Schedule', '上課時間', '上课时间'],
  roomId: ['Room', '課室', '教室'],
  totalSpots: ['Maximum Students', '人數上限', '人数上限'],
  lessonMinutes: ['Lesson Length', '每堂時間', '每节时长'],
  name: ['Own Name', '班別名稱', '班级名称'],
  visibility: ['Who Can Find It', '誰可看到', '谁能看到'],
  allowsTrials: ['Allows Trials', '設試堂', '可试听'],
  termId: ['Term', '學期', '学期'],
  track: ['Level', '程度', '水平'],
  tutorId: ['Tutor', '導師', '导师'],
  firstDate: ['First Date', '開始日期', '开始日期'],
  lastDate: ['Last Date', '結束日期', '结束日期'],
  meetingLink: ['Meeting Link', '上課連結', '上课链接'],
  price: ['Price', '學費', '学费'],
  feeNote: ['Fee Note', '學費備註', '学费备注'],
});

export const t = texts({
  usualPrice: (price: string) => [`If empty, ${price}`, `留空則為${price}`, `留空则为${price}`],
  details: ['Details', '詳情', '详情'],
  yes: ['Yes', '是', '是'],
  trialsHint: [
    'A newcomer can book one lesson before joining',
    '新學員可在報名前預約試上一堂',
    '新学员可在报名前预约试听一节',
  ],
  allOptional: ['All optional', '全部可不填', '均为选填'],
  spotsHint: (min: number, max: number) => [
    `${min} to ${max}. Recommended: 3 to 8 students`,
    `${min} 至 ${max} 人，建議 3 至 8 人`,
    `${min} 至 ${max} 人，建议 3 至 8 人`,
  ],
  addMeeting: ['Add another weekly meeting', '每週加一堂', '每周加一节'],
  removeMeeting: (number: number) => [`Remove meeting ${number}`, `移除第 ${number} 堂`, `移除第 ${number} 节`],
  nameHint: ["Shown in place of the class type's name", '會代替課程名稱顯示', '会代替课程名称显示'],
  schedule: (day: string, time: string) => [`${day} at ${time}`, day + time, day + time],
  levelHint: [
    'Lets waiting students be matched to it',
    '讓等候編班的學員可配對到這一班',
    '让等候编班的学员能匹配到这个班',
  ],
  firstDateHint: ['Empty: it starts at once', '留空即馬上開始', '留空即马上开始'],
  lastDateHint: ['Empty: it runs until it is cancelled', '留空即一直開辦，直至取消', '留空即一直开办，直到取消'],
  feeExample: ['HK$280 a lesson', '每堂 HK$280', '每节 HK$280'],
  linkHint: ['Shown to members only', '只有本班學員看得到', '仅本班学员可见'],

  createTitle: ['Create New Class', '開設新班別', '开设新班级'],
  create: ['Create Class', '開設班別', '开设班级'],
  createFailed: ['Failed to create class. Please try again.', '未能開設班別，請再試一次。', '无法开设班级，请重试。'],
  created: ['Class Created Successfully!', '已開設班別！', '已开设班级！'],
  isOpen: (weekly: string) => [
    `${weekly} is ready for students. Returning to the dashboard...`,
    `${weekly}現可加入學員。正在返回班別總覽…`,
    `${weekly}现可加入学员。正在返回班级总览…`,
  ],
  typesFailed: ['Failed to load class types', '未能載入課程', '无法加载课程'],
  noTypes: ['No class types available', '沒有可用的課程', '没有可用的课程'],
  addAType: [
    'Add or activate one under Settings, Class Types.',
    '請到「設定」的「課程」新增或啟用。',
    '请到“设置”的“课程”添加或启用。',
  ],
  copiedFrom: (weekly: string) => [
    `Copied from ${weekly}, without its students.`,
    `複製自${weekly}，不包括學員。`,
    `复制自${weekly}，不含学员。`,
  ],
  preview: ['Class Preview', '班別預覽', '班级预览'],

  notChosen: ['Not chosen yet', '尚未選擇', '尚未选择'],
  activeAndEmpty: (spots: number) => [
    `Active (0/${spots} enrolled)`,
    `開辦中（0/${spots} 人）`,
    `开办中（0/${spots} 人）`,
  ],
  general: ['General', '一般', '常规'],

  view: ['View Class', '查看班別', '查看班级'],
  hasStudents: (count: number) => [
    `This class has ${plural(count, 'enrolled student')}. Changes will affect them. Consider notifying them with Contact All of anything that they are not told about.`,
    `這一班有 ${count} 位學員，改動會影響他們。不會發電郵的改動，可用「聯絡全班」通知。`,
    `这个班有 ${count} 位学员，变动会影响他们。不会发邮件的变动，可用“联系全班”通知。`,
  ],
  changes: ['Changes to be made', '將會作出的改動', '将要做的变动'],
  change: (field: string, from: string) => [`${field}: ${from} → `, `${field}：${from} → `, `${field}：${from} → `],
  updateFailed: ['Failed to update class. Please try again.', '未能更新班別，請再試一次。', '无法更新班级，请重试。'],
  wasUpdated: ['Class updated successfully', '已更新班別', '已更新班级'],
  cannotEdit: ['Cannot Edit Class', '不能修改班別', '无法修改班级'],
  cannotEditCancelled: ['Cannot edit cancelled classes', '已取消的班別不能修改', '已取消的班级无法修改'],
  cannotEditCompleted: ['Cannot edit completed classes', '已完結的班別不能修改', '已结课的班级无法修改'],
});

export const VISIBILITY_HINTS = texts({
  public: ['Listed on the site', '在網站列出', '在网站列出'],
  unlisted: ['Anyone who has its link can join', '有連結的人都可報名', '有链接的人都可报名'],
  private: ['Only staff can seat learners', '只有職員可安排學員入班', '只有员工可安排学员入班'],
});
