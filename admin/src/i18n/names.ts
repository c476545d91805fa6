/** What the contract's fixed values are called: `DAY_NAMES[day]`. */
import { goalLabel, NO_GOAL, ownLevelName, parseTrack, type LearningGoal, type Track } from '@contract/tracks.ts';
import { courseWords } from '@contract/wording.ts';
import { common } from './common.ts';
import { currentLocale, say, texts } from './texts.ts';

export const DAY_NAMES = texts({
  Monday: ['Monday', '星期一', '星期一'],
  Tuesday: ['Tuesday', '星期二', '星期二'],
  Wednesday: ['Wednesday', '星期三', '星期三'],
  Thursday: ['Thursday', '星期四', '星期四'],
  Friday: ['Friday', '星期五', '星期五'],
  Saturday: ['Saturday', '星期六', '星期六'],
  Sunday: ['Sunday', '星期日', '星期日'],
});

export const SHORT_DAY_NAMES = texts({
  Monday: ['Mon', '週一', '周一'],
  Tuesday: ['Tue', '週二', '周二'],
  Wednesday: ['Wed', '週三', '周三'],
  Thursday: ['Thu', '週四', '周四'],
  Friday: ['Fri', '週五', '周五'],
  Saturday: ['Sat', '週六', '周六'],
  Sunday: ['Sun', '週日', '周日'],
});

export const LANGUAGE_NAMES = texts({
  mandarin: ['Mandarin', '普通話', '普通话'],
  cantonese: ['Cantonese', '廣東話', '粤语'],
});

export const AGE_BAND_NAMES = texts({
  kindergarten: ['Kindergarten', '幼稚園', '幼儿园'],
  primary: ['Primary', '小學', '小学'],
  secondary: ['Secondary', '中學', '中学'],
  adult: ['Adult', '成人', '成人'],
});

export const CLASS_STATUS_NAMES = texts({
  active: ['Active', '開辦中', '开办中'],
  full: ['Full', '已滿額', '已满员'],
  pending: ['Pending', '待開班', '待开班'],
  cancelled: ['Cancelled', '已取消', '已取消'],
  completed: ['Completed', '已完結', '已结课'],
});

export const VISIBILITY_NAMES = texts({
  public: ['Public', '公開', '公开'],
  unlisted: ['Unlisted', '不列出', '不列出'],
  private: ['Private', '私人', '私人'],
});

export const ENROLLMENT_STATUS_NAMES = texts({
  waitlisted: ['Waitlisted', '候補中', '候补中'],
  offered: ['Offered', '已邀請', '已邀请'],
  enrolled: ['Enrolled', '已入班', '已入班'],
  left: ['Left', '已退出', '已退出'],
  declined: ['Declined', '已婉拒', '已婉拒'],
  expired: ['Expired', '已過期', '已过期'],
  cancelled: ['Cancelled', '已取消', '已取消'],
});

/** Why a waiting learner is in no proposal. */
export const REASON_NAMES = texts({
  too_few: ['Too few learners at this level', '這個程度的學員太少', '这个水平的学员太少'],
  no_shared_hour: ['No hour shared with enough others', '未有足夠學員在同一時間有空', '没有足够的学员在同一时间有空'],
  no_tutor: ['No tutor is free at the shared hours', '共同的時間沒有導師有空', '共同的时间没有导师有空'],
  no_room: ['No room is free at the shared hours', '共同的時間沒有空的課室', '共同的时间没有空的教室'],
  clash: ['The shared hours clash with another class', '共同的時間與另一班撞時間', '共同的时间与另一个班冲突'],
  seats_taken: [
    'The seats went to learners who waited at least as long',
    '學位已給了等候不比他們短的學員',
    '名额已给了等待不比他们短的学员',
  ],
  dismissed: [
    'Dismissed or taken out of a proposal by staff',
    '職員已否決建議，或把學員移出建議',
    '员工已否决建议，或把学员移出建议',
  ],
  archived: ['The class type is archived', '課程已封存', '课程已归档'],
  declined: [
    'Turned down, or did not answer, the time that was offered',
    '已婉拒或沒有回覆獲邀的時間',
    '已婉拒或没有回复受邀的时间',
  ],
  classmate_declined: ['A classmate turned down the shared time', '有同學婉拒了共同的時間', '有同学婉拒了共同的时间'],
  ready: ['Fits a proposal that does not include them yet', '適合一項建議，但尚未編入', '适合一项建议，但尚未编入'],
});

export const CANTONESE_LEVEL_NAMES = texts({
  beginner: ['Beginner', '初級', '初级'],
  intermediate: ['Intermediate', '中級', '中级'],
  advanced: ['Advanced', '高級', '高级'],
});

const PHASE_NAMES: Record<string, string> = texts({
  Y10: ['Y10', '十年級', '十年级'],
  Y11: ['Y11', '十一年級', '十一年级'],
  'Year 1': ['Year 1', '第一年', '第一年'],
  'Year 2': ['Year 2', '第二年', '第二年'],
  F4: ['F4', '中四', '中四'],
  F5: ['F5', '中五', '中五'],
  F6: ['F6', '中六', '中六'],
  Retake: ['Retake', '重考', '重考'],
  Intensive: ['Intensive', '密集班', '强化班'],
});

const CATEGORY_NAMES: Record<string, string> = texts({
  conversation: ['Conversation', '會話', '会话'],
  business: ['Business', '商務', '商务'],
  exam_prep: ['Exam prep', '備試', '备考'],
  academic_support: ['Academic support', '學科輔導', '学科辅导'],
  language_transfer: ['Language transfer', '粵普轉換', '粤普转换'],
  mandarin: ['Mandarin', '普通話', '普通话'],
  cantonese: ['Cantonese', '廣東話', '粤语'],
});

/** One that the school made up stays as typed. */
export function categoryName(category: string): string {
  return CATEGORY_NAMES[category] ?? category;
}

export function classTypeName(name: string): string {
  return courseWords(name, currentLocale());
}

export function goalName(learningGoal: LearningGoal): string {
  const { goal, goalLevel, examType, examYearPhase, cantoneseLevel } = learningGoal;
  const english = goalLabel(learningGoal);
  if (cantoneseLevel) return `${LANGUAGE_NAMES.cantonese} - ${CANTONESE_LEVEL_NAMES[cantoneseLevel]}`;
  if (goal === 'hsk') return say([english, `HSK ${goalLevel} 級`, `HSK ${goalLevel} 级`]);
  if (examYearPhase) return `${examType} - ${PHASE_NAMES[examYearPhase] ?? examYearPhase}`;
  return say(goal ? [english, '輕鬆會話（不設功課）', '轻松会话（不设作业）'] : [english, '未有註明', '未注明']);
}

/** What a learner is working towards: their level without its age band. */
export function goalOfTrack(track: Track | null): string {
  return ownLevelName(track) ?? goalName(parseTrack(track ?? '') ?? NO_GOAL);
}

/** The age band is named unless it is adult. */
export function trackName(track: Track | null): string {
  const found = track === null ? undefined : parseTrack(track);
  if (!found) return ownLevelName(track) ?? common.anyLevel;
  const band = found.ageBand && found.ageBand !== 'adult' && AGE_BAND_NAMES[found.ageBand];
  return band ? goalName(found) + say([', ', '，', '，']) + band : goalName(found);
}
