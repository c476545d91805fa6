/** What the server gives the student site's own renderer, and gets back. It holds nothing of any visitor. */
import type { Locale } from './choices.ts';
import type { ClassTypeView } from './class-types.ts';
import type { ClassView } from './classes.ts';
import type { List } from './fields.ts';
import type { PublicSettings } from './settings.ts';

export const LANGUAGE_COOKIE = 'language';
export const CLASSES_PER_PAGE = 200;
/** The class list without its quiz. */
export const TIMETABLE_PATH = '/classes?skip_wizard=true';

export interface PageFacts {
  path: string;
  search: string;
  /** Language tags, the most wanted first. */
  languages: string[];
  /** False for someone who is logged in, whose page would differ. */
  isDrawn: boolean;
  school: PublicSettings;
  classTypes: ClassTypeView[];
  /** The first page of the class list. */
  classes?: List<ClassView>;
  /** On a class's own page. */
  weekly?: ClassView;
}

export interface RenderedPage {
  locale: Locale;
  head: string;
  body: string;
}

export function addressInLanguage(address: string, locale: Locale): string {
  return `${address}${address.includes('?') ? '&' : '?'}lang=${locale}`;
}
