/** The school's own terms, in each language. */
import { courseWords } from '../../contract/wording.ts';
import type { CancelReason } from '../../contract/choices.ts';
import {
  ownLevelName,
  parseTrack,
  trackLabel,
  type AgeBand,
  type Track,
  type TrackDetails,
} from '../../contract/tracks.ts';
import type { Voice } from './voice.ts';

type Chinese = [traditional: string, simplified: string];

const TERMS: Record<string, Chinese> & Record<CancelReason | AgeBand, Chinese> = {
  'Insufficient enrollment': ['報名人數不足', '报名人数不足'],
  'Instructor unavailable': ['導師未能任教', '老师无法任教'],
  'Scheduling conflict': ['時間安排有衝突', '时间安排有冲突'],
  'Technical issues': ['技術問題', '技术问题'],
  Other: ['其他原因', '其他原因'],
  kindergarten: ['幼稚園', '幼儿园'],
  primary: ['小學', '小学'],
  secondary: ['中學', '中学'],
  adult: ['成人', '成人'],
  beginner: ['初級', '初级'],
  intermediate: ['中級', '中级'],
  advanced: ['高級', '高级'],
  Y10: ['十年級', '十年级'],
  Y11: ['十一年級', '十一年级'],
  'Year 1': ['第一年', '第一年'],
  'Year 2': ['第二年', '第二年'],
  F4: ['中四', '中四'],
  F5: ['中五', '中五'],
  F6: ['中六', '中六'],
  Retake: ['重考', '重考'],
  Intensive: ['密集班', '强化班'],
};

/** A term with no translation, such as AS, stays as it is. */
export function term(v: Voice, english: string): string {
  const chinese = TERMS[english];
  return chinese ? v.say(english, ...chinese) : english;
}

export function course(v: Voice, name: string): string {
  return courseWords(name, v.locale);
}

function chineseGoal(v: Voice, { cantoneseLevel, goalLevel, examType, examYearPhase }: TrackDetails): string {
  if (cantoneseLevel) return term(v, cantoneseLevel);
  if (goalLevel) return `HSK ${goalLevel} ${v.say('', '級', '级')}`;
  if (examYearPhase) return `${examType} - ${term(v, examYearPhase)}`;
  return v.say('', '輕鬆會話（不設功課）', '轻松会话（不设作业）');
}

/** Nothing for a class of any level. */
export function level(v: Voice, track: Track | null): string | undefined {
  const details = track === null ? undefined : parseTrack(track);
  if (!details) return ownLevelName(track);
  if (v.locale === 'en') return trackLabel(track);
  const { ageBand } = details;
  return chineseGoal(v, details) + (ageBand && ageBand !== 'adult' ? ` · ${term(v, ageBand)}` : '');
}

export function minutes(v: Voice, count: number): string {
  return v.say(`${count} minutes`, `${count} 分鐘`, `${count} 分钟`);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const LABELS = {
  learner: ['Learner', '學員', '学员'],
  course: ['Course', '課程', '课程'],
  level: ['Level', '程度', '水平'],
  weekly: ['Every week', '每週時間', '每周时间'],
  when: ['When', '時間', '时间'],
  place: ['Where', '地點', '地点'],
  startsOn: ['First day in the class', '入班日期', '入班日期'],
  endsOn: ['Last day in the class', '最後上課日期', '最后上课日期'],
  length: ['Length', '時長', '时长'],
  tutor: ['Tutor', '導師', '老师'],
  fee: ['Fee', '學費', '学费'],
  firstLesson: ['First lesson', '第一堂', '第一节课'],
  firstDate: ['First date', '開始日期', '开始日期'],
  lastDate: ['Last date', '結束日期', '结束日期'],
  meetingLink: ['Lesson link', '上課連結', '上课链接'],
  email: ['Email', '電郵', '邮箱'],
  phone: ['Phone', '電話', '电话'],
  reason: ['Reason', '原因', '原因'],
  before: ['Before', '原本', '原来'],
  after: ['Now', '現改為', '现改为'],
  undecided: ['To be confirmed', '待定', '待定'],
  myClasses: ['Open My Classes', '前往「我的課程」', '前往“我的课程”'],
  browse: ['Browse classes', '瀏覽課程', '浏览课程'],
} as const satisfies Record<string, [string, string, string]>;

export function label(v: Voice, name: keyof typeof LABELS): string {
  const [english, traditional, simplified] = LABELS[name];
  return v.say<string>(english, traditional, simplified);
}
