import type { Locale } from '@contract/choices.ts';
import type { ClassTypeView } from '@contract/class-types.ts';
import type { ClassView } from '@contract/classes.ts';
import { type Language, LANGUAGES, type LearningGoal, ownLevelName, parseTrack, type Track } from '@contract/tracks.ts';
import { slotOf } from '@contract/week.ts';
import { inLanguage, meetingsWords } from '@contract/wording.ts';
import type { Catalogue } from '../locales/locale.ts';

export function phaseLabel(t: Catalogue, phase: string): string {
  return t.goal.phases[phase] ?? phase;
}

export function goalLabel(t: Catalogue, goal: LearningGoal): string {
  if (goal.cantoneseLevel) return t.goal.cantoneseLevels[goal.cantoneseLevel];
  if (goal.goalLevel) return t.goal.hskLevel(goal.goalLevel);
  if (goal.examYearPhase) return `${goal.examType} - ${phaseLabel(t, goal.examYearPhase)}`;
  return t.goal.goals.conversational;
}

/** The age band is named unless it is adult. */
export function levelLabel(t: Catalogue, track: Track | null): string {
  const details = track === null ? undefined : parseTrack(track);
  if (!details) return ownLevelName(track) ?? t.goal.anyLevel;
  const band = details.ageBand && details.ageBand !== 'adult' ? ` · ${t.learners.bands[details.ageBand]}` : '';
  return goalLabel(t, details) + band;
}

/** A school's first two class types are named after their languages, and read in the reader's. Others stay as typed. */
export function courseName(t: Catalogue, name: string): string {
  if (name === 'Mandarin') return t.common.languages.mandarin;
  return name === 'Cantonese' ? t.common.languages.cantonese : name;
}

/** A class goes by its own name, or else by its course's. */
export function classTitle(t: Catalogue, item: { name: string | null; classTypeName: string }): string {
  return item.name ?? courseName(t, item.classTypeName);
}

export function lessonTitle(
  t: Catalogue,
  { className, classTypeName }: { className: string | null; classTypeName: string },
): string {
  return className ?? courseName(t, classTypeName);
}

/** A room with its address, or "Online". */
export function placeLabel(t: Catalogue, place: { roomName: string | null; roomAddress: string | null }): string {
  return [place.roomName ?? t.classes.online, place.roomAddress].filter(Boolean).join(' · ');
}

/** A calendar date such as 2027-03-01, which has no zone. */
export function dateLabel(t: Catalogue, date: string): string {
  return new Date(date).toLocaleDateString(t.time.intlLocale, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** "Mandarin, Tuesday 7:00 PM" */
export function classHeadline(t: Catalogue, locale: Locale, item: ClassView): string {
  return classTitle(t, item) + inLanguage(locale, ', ', '，', '，') + meetingsWords(item.meetings.map(slotOf), locale);
}

/** Those that the school has a class type for. */
export function languagesOf(classTypes: ClassTypeView[]): Language[] {
  return LANGUAGES.filter((language) => classTypes.some((type) => type.language === language));
}

export function languageNames(t: Catalogue, classTypes: ClassTypeView[]): string[] {
  return languagesOf(classTypes).map((language) => t.common.languages[language]);
}

/** The built-in goals, unless every class type of the language has levels of its own in their place. */
export function aboutLanguage(t: Catalogue, language: Language, classTypes: ClassTypeView[]): string {
  const own = classTypes.filter((type) => type.language === language);
  if (own.length === 0 || own.some(({ levels }) => levels.length === 0)) return t.start.about[language];
  return [...new Set(own.flatMap(({ levels }) => levels.map(({ name }) => name)))].join(' · ');
}
