import { say, texts } from '../i18n/texts.ts';

export const STATUS_NAMES = texts({
  new: ['New', '新申請', '新申请'],
  reviewing: ['Reviewing', '審核中', '审核中'],
  accepted: ['Accepted', '已取錄', '已录用'],
  rejected: ['Rejected', '不取錄', '未录用'],
});

const ANSWER_NAMES: Record<string, string> = texts({
  Mandarin: ['Mandarin', '普通話', '普通话'],
  Cantonese: ['Cantonese', '廣東話', '粤语'],
  'Kindergarten (Ages 3-6)': ['Kindergarten (Ages 3-6)', '幼稚園（3 至 6 歲）', '幼儿园（3 至 6 岁）'],
  'Primary (Ages 7-11)': ['Primary (Ages 7-11)', '小學（7 至 11 歲）', '小学（7 至 11 岁）'],
  'Secondary (Ages 12-18)': ['Secondary (Ages 12-18)', '中學（12 至 18 歲）', '中学（12 至 18 岁）'],
  Adults: ['Adults', '成人', '成人'],
  'Corporate Clients': ['Corporate Clients', '企業客戶', '企业客户'],
  'Cantonese-Speaking Students': ['Cantonese-Speaking Students', '說廣東話的學生', '说粤语的学生'],
  'Mandarin-Speaking Students': ['Mandarin-Speaking Students', '說普通話的學生', '说普通话的学生'],
  'English-Speaking Students': ['English-Speaking Students', '說英語的學生', '说英语的学生'],
  'Group Classes': ['Group Classes', '小組班', '小组班'],
  'One-on-One Lessons': ['One-on-One Lessons', '一對一課堂', '一对一课程'],
  'Business Cantonese': ['Business Cantonese', '商務廣東話', '商务粤语'],
  'Business Mandarin': ['Business Mandarin', '商務普通話', '商务普通话'],
  'Chinese Homework Help': ['Chinese Homework Help', '中文功課輔導', '中文作业辅导'],
  'Cantonese for English Speakers': ['Cantonese for English Speakers', '英語人士廣東話', '英语人士粤语'],
  'Conversational Mandarin for English Speakers': [
    'Conversational Mandarin for English Speakers',
    '英語人士普通話會話',
    '英语人士普通话会话',
  ],
  'Conversational Mandarin for Cantonese Speakers': [
    'Conversational Mandarin for Cantonese Speakers',
    '廣東話人士普通話會話',
    '粤语人士普通话会话',
  ],
});

/** The ticked boxes of the form. An exam's name is the same in every language. */
export function answerNames(answers: string[]): string {
  return answers.map((answer) => ANSWER_NAMES[answer] ?? answer).join(say([', ', '、', '、']));
}

export const t = texts({
  title: ['Tutor Applications', '導師申請', '导师申请'],
  lead: [
    'Applicants are promised an answer in 3-5 business days',
    '我們承諾在 3 至 5 個工作天內回覆申請人',
    '我们承诺在 3 至 5 个工作日内回复申请人',
  ],
  form: ['Application Form', '申請表', '申请表'],
  searches: ['Name, email or phone', '姓名、電郵或電話', '姓名、邮箱或电话'],
  loadFailed: ['Failed to load applications', '未能載入申請', '无法加载申请'],
  noMatch: ['No applications found', '找不到申請', '找不到申请'],
  none: ['No applications yet', '暫時未有申請', '暂无申请'],
  noneHint: [
    'Share the application form with people who would like to teach. What they send arrives here.',
    '把申請表分享給有意任教的人，他們提交的申請會在此顯示。',
    '把申请表分享给有意任教的人，他们提交的申请会显示在这里。',
  ],
  applicant: ['Applicant', '申請人', '申请人'],
  received: ['Received', '收到日期', '收到日期'],
  back: ['Back to Applications', '返回申請列表', '返回申请列表'],
  appliedOn: (date: string) => [`Applied on ${date}`, `於${date}申請`, `于${date}申请`],
  teaching: ['Teaching Information', '教學資料', '教学资料'],
  subjects: ['Subjects', '科目', '科目'],
  experience: ['Teaching experience', '教學經驗', '教学经验'],
  style: ['Teaching style', '教學風格', '教学风格'],
  groups: ['Student groups', '學生組別', '学生群体'],
  curricula: ['Curricula', '熟悉的課程', '熟悉的课程'],
  availability: ['Availability', '空閒時間', '空闲时间'],
  contact: ['Contact', '聯絡資料', '联系方式'],
  resume: ['Resume', '履歷', '简历'],
  download: ['Download Resume', '下載履歷', '下载简历'],

  review: ['Review', '審核', '审核'],
  tellApplicant: ['Tell the applicant by email', '以電郵通知申請人', '用邮件通知申请人'],
  invite: ['Invite them to log in as a tutor', '邀請登入導師專頁', '邀请登录导师页面'],
  notes: ['Notes', '備註', '备注'],
  notesHint: ['Only staff see these', '只有職員看到', '只有员工能看到'],
  saveNotes: ['Save Notes', '儲存備註', '保存备注'],
  saved: ['Application saved', '已儲存申請', '已保存申请'],
  markReviewing: ['Mark as Reviewing', '標示為審核中', '标记为审核中'],
  reopen: ['Reopen', '重新審核', '重新审核'],
  viewTutor: ['View Tutor', '查看導師', '查看导师'],
  accept: ['Accept', '取錄', '录用'],
  acceptTitle: (name: string) => [`Accept ${name}`, `取錄${name}`, `录用${name}`],
  acceptEffect: [
    'They become a tutor, with the subjects and free times that they gave. This cannot be taken back, but a tutor can be made inactive.',
    '申請人會成為導師，並沿用其填寫的科目和空閒時間。取錄後不能撤回，但可把導師設為已停教。',
    '申请人会成为导师，并沿用其填写的科目和空闲时间。录用后无法撤回，但可以把导师设为已停教。',
  ],
  alreadyTeaches: ['Already a tutor here', '是否現有導師', '是否为现有导师'],
  newTutor: ['No, add a new tutor', '不是，新增導師', '不是，添加新导师'],
  linkHint: [
    'If so, the application is added to their record',
    '如是，申請資料會加到其現有記錄',
    '如果是，申请资料会加到其现有记录',
  ],
  seemsToBe: (name: string) => [
    `This seems to be ${name}, whose record it would be added to`,
    `這似乎是${name}，申請資料會加到其現有記錄`,
    `这似乎是${name}，申请资料会加到其现有记录`,
  ],
  accepted: (name: string) => [`${name} is now a tutor`, `${name}已成為導師`, `${name}已成为导师`],
  reject: ['Reject', '不取錄', '不录用'],
  rejectTitle: (name: string) => [`Reject ${name}`, `不取錄${name}`, `不录用${name}`],
  rejectEffect: [
    'The application and its resume are deleted after 12 months. Until then you can reopen it.',
    '申請及履歷會在 12 個月後刪除，在此之前仍可重新審核。',
    '申请和简历会在 12 个月后删除，在此之前仍可重新审核。',
  ],
});
