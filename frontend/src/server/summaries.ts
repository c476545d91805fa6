/** What a search engine or a chat shows of each public page. */
import { textIn } from '@contract/branding.ts';
import type { ClassView } from '@contract/classes.ts';
import { priceWords } from '@contract/money.ts';
import { type PageFacts, TIMETABLE_PATH } from '@contract/pages.ts';
import { termLabel } from '../booking/ClassFacts.tsx';
import { classHeadline, classTitle, courseName, languageNames, levelLabel, placeLabel } from '../booking/labels.ts';
import { closedLabel } from '../features/classes/ClassActions.tsx';
import { skipsQuiz } from '../features/classes/filters.ts';
import type { LoadedLocale } from '../locales/locale.ts';
import { courseData, listData, schoolData } from './structured-data.ts';

export interface Summary {
  title: string;
  description: string;
  /** Its canonical address, if that is not its path. */
  path?: string;
  isUnlisted?: boolean;
  /** Not drawn by the server: what was typed before the script came would be lost. */
  isForm?: boolean;
  structuredData?: object;
}

function classSummary(weekly: ClassView, facts: PageFacts, { locale, text: t }: LoadedLocale): Summary {
  const { track, price, visibility, status } = weekly;
  const details = [
    levelLabel(t, track),
    placeLabel(t, weekly),
    termLabel(t, weekly),
    price && priceWords(price, facts.school.currency, locale),
    closedLabel(t, weekly) ?? t.classes.spotsLeft(weekly.spotsLeft),
  ];
  const description = details.filter(Boolean).join(' · ');
  return {
    title: classHeadline(t, locale, weekly),
    description,
    isUnlisted: visibility !== 'public' || status === 'cancelled' || status === 'completed',
    structuredData: courseData(weekly, { name: classTitle(t, weekly), description }, facts.school, locale),
  };
}

/** Nothing for a page that is somebody's own, or a step on the way to one. */
export function summaryOf(facts: PageFacts, loaded: LoadedLocale): Summary | undefined {
  const { path, search, school, classTypes, classes, weekly } = facts;
  const { locale, text: t } = loaded;
  if (weekly) return classSummary(weekly, facts, loaded);
  const course = classTypes.find(({ id }) => path === `/start/${id}`);
  if (course)
    return {
      title: t.start.selectFor(courseName(t, course.name)),
      description: t.classes.otherTimesText,
      isForm: true,
    };
  const description = textIn(school.homeText, locale) ?? t.landing.lead;
  switch (path) {
    case '/':
      return {
        title: t.landing.pageTitle(languageNames(t, classTypes)),
        description,
        structuredData: schoolData(school, locale),
      };
    case '/classes':
      return skipsQuiz(new URLSearchParams(search))
        ? {
            title: t.classes.browseAll,
            description,
            path: TIMETABLE_PATH,
            structuredData: listData(classes?.items ?? [], school),
          }
        : { title: t.classes.title, description: t.quiz.lead };
    case '/start':
      return { title: t.start.chooseTitle, description: t.classes.otherTimesText };
    case '/privacy':
      return { title: t.privacy.title, description: t.privacy.lead(school.brandName) };
    case '/apply':
      return { title: t.apply.title, description: t.apply.lead, isForm: true };
    default:
      return undefined;
  }
}
