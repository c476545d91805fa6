import { categoryName } from '../i18n/names.ts';
import { texts } from '../i18n/texts.ts';

export const t = texts({
  price: ['Price', '學費', '学费'],
  priceHint: ['For classes without their own', '適用於未自訂學費的班', '适用于未单独定价的班'],
  trialPrice: ['Price of a Trial', '試堂收費', '试听收费'],
  trialPriceHint: ['Free if empty', '留空即免費', '留空即免费'],
  title: ['Class Types', '課程', '课程'],
  lead: ['The courses that students choose from', '可供學員選擇的課程', '可供学员选择的课程'],
  add: ['Add Class Type', '新增課程', '添加课程'],
  loadFailed: ['Failed to load class types', '未能載入課程', '无法加载课程'],
  none: ['No class types yet', '暫時未有課程', '暂无课程'],
  active: ['Active', '使用中', '使用中'],
  archived: ['Archived', '已封存', '已归档'],
  sizes: (min: number, max: number) => [`${min} to ${max} students`, `${min} 至 ${max} 人`, `${min} 至 ${max} 人`],
  archive: ['Archive', '封存', '归档'],
  activate: ['Activate', '啟用', '启用'],
  wasArchived: ['Class type archived successfully', '已封存課程', '已归档课程'],
  wasActivated: ['Class type activated successfully', '已啟用課程', '已启用课程'],
  toggleFailed: ['Failed to update class type status', '未能更改課程狀態', '无法更改课程状态'],
  deleteQuestion: (name: string) => [`Delete ${name}?`, `要刪除${name}嗎？`, `要删除${name}吗？`],
  deleteWarning: [
    'This cannot be undone. Archiving keeps a class type, and stops new classes and requests.',
    '刪除後不能復原。封存則會保留課程，只是不再開新班或接受申請。',
    '删除后无法恢复。归档则会保留课程，只是不再开新班或接受申请。',
  ],
  wasDeleted: ['Class type deleted successfully', '已刪除課程', '已删除课程'],

  createTitle: ['New Class Type', '新增課程', '添加课程'],
  editTitle: (name: string) => [`Edit ${name}`, `修改${name}`, `修改${name}`],
  save: ['Save Class Type', '儲存課程', '保存课程'],
  saveFailed: (reason: string) => [
    `Failed to save class type: ${reason}`,
    `未能儲存課程：${reason}`,
    `无法保存课程：${reason}`,
  ],
  wasCreated: ['Class type created successfully', '已新增課程', '已添加课程'],
  wasUpdated: ['Class type updated successfully', '已更新課程', '已更新课程'],
  name: ['Class Name', '課程名稱', '课程名称'],
  language: ['Language Taught', '教授語言', '教授语言'],
  category: ['Category', '類別', '类别'],
  categoryHint: (known: readonly string[]) => {
    const explained = known.map((category) => `${category}（${categoryName(category)}）`).join('、');
    return [
      `Separate several with commas. The quiz and the filter know ${known.join(', ')}.`,
      `多個類別請以逗號分隔。選課問卷和篩選認得 ${explained}。`,
      `多个类别请用逗号分隔。选课问卷和筛选能识别 ${explained}。`,
    ];
  },
  description: ['Description', '簡介', '简介'],
  minSize: ['Smallest Class', '最少人數', '最少人数'],
  minSizeHint: ['Students needed to start one', '開班所需的學員人數', '开班所需的学员人数'],
  maxSize: ['Largest Class', '最多人數', '最多人数'],
  maxSizeHint: ['For classes that are proposed', '適用於開班建議', '适用于开班建议'],
  needsTutor: ['Needs a tutor', '須有導師', '须有导师'],
  needsTutorHint: [
    'A class is proposed only at a time when a tutor is free',
    '只在有導師空閒的時間建議開班',
    '只在有导师空闲的时间建议开班',
  ],
  backgrounds: ['The quiz recommends it to', '選課問卷會推薦給', '选课问卷会推荐给'],
  needsRoom: ['Needs a room', '須有課室', '须有教室'],
  needsRoomHint: [
    'A class is proposed only at a time when a room is free. Otherwise proposed classes are online.',
    '只在有空課室的時間建議開班。不剔選則建議的班別為網上課。',
    '只在有空教室的时间建议开班。不勾选则建议的班级为线上课。',
  ],
  levels: ['Levels', '程度', '水平'],
  levelsOf: (name: string) => [`Levels of ${name}`, `${name}的程度`, `${name}的水平`],
  levelsLead: [
    'Your own levels, from the lowest. Once there is one, families choose from these in place of the built-in goals.',
    '學校自訂的程度，由低至高排列。設定後，家庭會從中選擇，代替內置的學習目標。',
    '学校自定的水平，从低到高排列。设置后，家庭会从中选择，代替内置的学习目标。',
  ],
  addLevel: ['Add Level', '新增程度', '添加水平'],
  levelName: ['Level Name', '程度名稱', '水平名称'],
  levelAges: ['For these age groups (none ticked: all)', '適用年齡組別（不剔選即全部）', '适用年龄组（不勾选即全部）'],
  allAges: ['All ages', '年齡不限', '年龄不限'],
  moveUp: (name: string) => [`Move ${name} up`, `把${name}上移`, `把${name}上移`],
  levelSaved: ['Level saved', '已儲存程度', '已保存水平'],
  levelDeleted: ['Level deleted', '已刪除程度', '已删除水平'],
  levelDeleteWarning: ['Past classes keep its name.', '過去的班別會保留這個名稱。', '过去的班级会保留这个名称。'],
});

export const BACKGROUND_NAMES = texts({
  english_speaker: ['English speaker', '英語使用者', '英语使用者'],
  mandarin_speaker: ['Mandarin speaker', '普通話使用者', '普通话使用者'],
  cantonese_speaker: ['Cantonese speaker', '廣東話使用者', '粤语使用者'],
  multilingual: ['Multilingual', '多語使用者', '多语使用者'],
});
