import {
  AGE_BANDS,
  capitalise,
  goalLabel,
  trackOf,
  TRACKS,
  type AgeBand,
  type Language,
  type LearningGoal,
  type Track,
  type TrackDetails,
} from '../../contract/tracks.ts';
import { say } from '../../platform/wording.ts';
import { RowError, entriesOf, folded, quoted, vocabulary } from './text.ts';

/** A level without an age band, which a sheet keeps in a column of its own. */
export interface Level {
  label: string;
  language: Language;
  trackFor(ageBand: AgeBand): Track;
}

export function levelLabel({ goal, goalLevel, examType, examYearPhase, cantoneseLevel }: LearningGoal): string {
  if (cantoneseLevel) return capitalise(cantoneseLevel);
  if (goal === 'exam') return `${examType} ${examYearPhase}`;
  return goal === 'hsk' ? `HSK ${goalLevel}` : 'Conversational';
}

const OTHER_SPELLINGS: Record<string, string> = {
  Conversational: 'Conversation|Light Conversational|會話|会话|日常會話|日常会话|輕鬆會話|轻松会话|口語|口语',
  Beginner: 'Beginners|初級|初级|初班|初級班|初级班|初學|初学|入門|入门',
  Intermediate: '中級|中级|中班|中級班|中级班',
  Advanced: '高級|高级|高班|高級班|高级班',
};

const PHASES: Record<string, string> = {
  'Year 1': 'Y1|Yr 1|第一年|一年級|一年级',
  'Year 2': 'Y2|Yr 2|第二年|二年級|二年级',
  Y10: 'Year 10|Yr 10',
  Y11: 'Year 11|Yr 11',
  F4: 'Form 4|S4|中四',
  F5: 'Form 5|S5|中五',
  F6: 'Form 6|S6|中六',
  Intensive: '密集|密集班|精讀|精读|強化|强化',
  Retake: '重考',
};

function spellingsOf(details: TrackDetails): string {
  const label = levelLabel(details);
  const { goalLevel, examType, examYearPhase } = details;
  const numerals = goalLevel ? [goalLevel, '一二三四五六'.charAt(Number(goalLevel) - 1)] : [];
  return [
    label,
    goalLabel(details),
    OTHER_SPELLINGS[label] ?? label,
    ...numerals.flatMap((numeral) => ['', '級', '级'].map((word) => `HSK ${numeral}${word}`)),
    ...(PHASES[examYearPhase ?? '']?.split('|') ?? []).map((phase) => `${examType} ${phase}`),
  ].join('|');
}

export const builtInLevel = vocabulary(
  TRACKS.filter(({ ageBand }) => ageBand === 'adult' || ageBand === null).map((details): [Level, string] => {
    const level: Level = {
      label: levelLabel(details),
      language: details.language,
      trackFor: (ageBand) => trackOf(details, ageBand),
    };
    return [level, spellingsOf(details)];
  }),
);

export const LEVEL_LABELS = [...new Set(TRACKS.map(levelLabel))];

export const languageOf = vocabulary(
  entriesOf<Language>({
    mandarin: 'Mandarin|Mandarin Chinese|Putonghua|普通話|普通话|國語|国语|華語|华语|漢語|汉语',
    cantonese: 'Cantonese|廣東話|广东话|粵語|粤语|廣州話|广州话',
  }),
);

export function sayLanguage(language: Language): string {
  return language === 'mandarin' ? say('Mandarin', '普通話', '普通话') : say('Cantonese', '廣東話', '粤语');
}

export function readLanguage(text: string): Language {
  const language = languageOf(text);
  if (!language)
    throw new RowError(
      `${quoted(text)} is neither Mandarin nor Cantonese.`,
      `${quoted(text)} 不是普通話或廣東話。`,
      `${quoted(text)} 不是普通话或粤语。`,
    );
  return language;
}

const bandOf = vocabulary(
  entriesOf<AgeBand>({
    kindergarten: 'Kindergarten|K1|K2|K3|幼稚園|幼稚园|幼兒園|幼儿园|幼兒|幼儿',
    primary: 'Primary|Primary school|P1|P2|P3|P4|P5|P6|小學|小学|小學生|小学生|小一|小二|小三|小四|小五|小六',
    secondary:
      'Secondary|Secondary school|S1|S2|S3|S4|S5|S6|F1|F2|F3|F4|F5|F6|中學|中学|中學生|中学生|中一|中二|中三|中四|中五|中六',
    adult: 'Adult|Adults|成人|成年|成年人|大人',
  }),
);

/** The bands of the tutor form: 3 to 6, 7 to 11 and 12 to 18. */
function bandAt(years: number): AgeBand {
  if (years <= 6) return 'kindergarten';
  if (years <= 11) return 'primary';
  return years <= 18 ? 'secondary' : 'adult';
}

export function readAge(text: string): AgeBand {
  const years = /^([1-9]\d?)(?:\.\d0?)? ?(?:歲|岁|y|yrs?|years?(?: old)?)?$/.exec(folded(text))?.[1];
  const band = years ? bandAt(Number(years)) : bandOf(text);
  if (!band)
    throw new RowError(
      `${quoted(text)} is not an age in years, nor Kindergarten, Primary, Secondary or Adult.`,
      `${quoted(text)} 不是歲數，也不是幼稚園、小學、中學或成人。`,
      `${quoted(text)} 不是岁数，也不是幼儿园、小学、中学或成人。`,
    );
  return band;
}

const ALL_AGES = /^(?:any|all)(?: ages?)?$|^(?:不限|所有|全部)(?:年[齡龄])?$/;

/** None for a level that is for all ages. */
export function readAges(text: string): AgeBand[] {
  if (ALL_AGES.test(folded(text))) return [];
  const bands = folded(text)
    .split(/[,;、/&]/)
    .map((part) => readAge(part.trim()));
  return AGE_BANDS.filter((band) => bands.includes(band));
}
