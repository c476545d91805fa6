/** Fixed lists of values. Free of zod, so that a page can use them without loading it. */

export const LOCALES = ['en', 'zh-Hant', 'zh-Hans'] as const;
export type Locale = (typeof LOCALES)[number];

/** Each in its own script. */
export const LOCALE_NAMES: Record<Locale, string> = { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文' };

export const STAFF_ROLES = ['admin', 'desk', 'ops'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export const ROLES = ['student', ...STAFF_ROLES] as const;
export type Role = (typeof ROLES)[number];

/** `full` is never stored: it is how an active class reads when no spot is left. */
export const STORED_CLASS_STATUSES = ['active', 'pending', 'cancelled', 'completed'] as const;
export type StoredClassStatus = (typeof STORED_CLASS_STATUSES)[number];
export const CLASS_STATUSES = ['active', 'full', 'pending', 'cancelled', 'completed'] as const;
export type ClassStatus = (typeof CLASS_STATUSES)[number];

/** `unlisted` is joined by its link. `private` is seated by staff, and is not found by anyone else. */
export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** How members come into the next term: with a seat, or with one that is held until they answer. */
export const RENEWALS = ['hold', 'carry'] as const;
export type Renewal = (typeof RENEWALS)[number];

export const ENROLLMENT_STATUSES = [
  'waitlisted',
  'offered',
  'enrolled',
  'left',
  'declined',
  'expired',
  'cancelled',
] as const;
export type EnrollmentStatus = (typeof ENROLLMENT_STATUSES)[number];

/** How a learner came to a class. */
export const ENROLLMENT_SOURCES = ['direct', 'waitlist', 'proposal', 'staff', 'import', 'renewal'] as const;
export type EnrollmentSource = (typeof ENROLLMENT_SOURCES)[number];

export const CANCEL_REASONS = [
  'Insufficient enrollment',
  'Instructor unavailable',
  'Scheduling conflict',
  'Technical issues',
  'Other',
] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const CATEGORIES = ['conversation', 'business', 'exam_prep', 'academic_support', 'language_transfer'] as const;

export const BACKGROUNDS = ['english_speaker', 'mandarin_speaker', 'cantonese_speaker', 'multilingual'] as const;
export type Background = (typeof BACKGROUNDS)[number];
export const QUIZ_LANGUAGES = ['mandarin', 'cantonese', 'both'] as const;
export const QUIZ_GOALS = ['conversation', 'business', 'exam_prep', 'academic_support', 'general'] as const;

export const APPLICATION_STATUSES = ['new', 'reviewing', 'accepted', 'rejected'] as const;
export type ApplicationStatus = (typeof APPLICATION_STATUSES)[number];

export const SUBJECTS = ['Mandarin', 'Cantonese'] as const;

export const STUDENT_GROUPS = [
  'Kindergarten (Ages 3-6)',
  'Primary (Ages 7-11)',
  'Secondary (Ages 12-18)',
  'Adults',
  'Corporate Clients',
  'Cantonese-Speaking Students',
  'Mandarin-Speaking Students',
  'English-Speaking Students',
  'Group Classes',
  'One-on-One Lessons',
] as const;

export const CURRICULA = [
  'Business Cantonese',
  'Business Mandarin',
  'Chinese Homework Help',
  'Cantonese for English Speakers',
  'Conversational Mandarin for English Speakers',
  'Conversational Mandarin for Cantonese Speakers',
  'HSKK',
  'HSK',
  'IGCSE',
  'IB',
] as const;

/** A class type's free-text category as a list of lower-case words. */
export function splitCategories(category: string): string[] {
  return category
    .split(/[,，、]/)
    .map((word) => word.trim().toLowerCase())
    .filter(Boolean);
}

/** The channel that is tried first, or both at once. */
export const CHANNEL_CHOICES = ['whatsapp', 'email', 'both'] as const;

export const GUEST_KINDS = ['makeup', 'trial'] as const;
export type GuestKind = (typeof GUEST_KINDS)[number];

/** What a cancelled lesson gives its members. */
export const COMPENSATIONS = ['fee_credit', 'makeup_credit', 'nothing'] as const;
export type Compensation = (typeof COMPENSATIONS)[number];
