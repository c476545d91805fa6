/**
 * Every refusal that a visitor or student can meet, in English. The Chinese lists are typed against this one, and are
 * files apart so that the student site loads one language. Sentences that only staff meet are written where they arise.
 */
export const MESSAGES = {
  fill_all_fields: 'Please fill in all fields',
  name_required: 'Name is required',
  email_required: 'Email is required',
  email_invalid: 'Please enter a valid email address',
  phone_required: 'Phone number is required',
  phone_country_code: 'Phone number must start with a country code (e.g., +852)',
  phone_length: 'Phone number must be between 8-15 digits (including country code)',
  phone_digits: 'Phone number can only contain numbers after the + sign',
  phone_invalid: 'Please enter a valid phone number',
  contact_required: 'Enter an email address or a phone number',
  phone_is_login: 'This number is how you log in. Please ask the school to change it.',
  password_required: 'Password is required',
  password_short: 'Password must be at least 8 characters',
  password_common: 'This password is too easy to guess. Please choose another',
  password_mismatch: 'Passwords do not match',
  password_wrong: 'This is not your current password',
  age_band_required: 'Please select an age group',
  text_too_long: 'This text is too long',
  text_unreadable: 'This text contains a character that cannot be stored',

  slot_required: 'Please select at least one time slot',
  slot_unknown: 'Times must be half hours, written like Monday-9:30 AM',
  slot_off_grid: '{day} at {time} is outside the days and hours that can be chosen',
  level_required: 'Please select your level',
  level_for_other_ages: 'This level is for another age group',
  class_type_missing: 'Class type information is missing. Please try again.',
  goal_required: 'Please select your learning goal',
  hsk_level_required: 'Please select your HSK level',
  exam_type_required: 'Please select your exam',
  exam_phase_required: 'Please select your year or phase',
  cantonese_level_required: 'Please select your Cantonese level',

  first_name_required: 'First name is required',
  last_name_required: 'Last name is required',
  applicant_email_invalid: 'Please enter a valid email',
  subject_required: 'Please select at least one subject',
  experience_required: 'Please describe your teaching experience',
  style_required: 'Please describe your teaching style',
  application_text_long: 'Please use 300 characters or fewer',
  student_group_required: 'Please select at least one student group',
  curriculum_required: 'Please select at least one curriculum',
  applicant_slot_required: 'Please select at least one available time slot',
  resume_required: 'Please upload your resume',
  resume_type: 'Please upload a PDF, DOC, or DOCX file',
  resume_size: 'File size must be less than 5MB',

  invalid_credentials: 'Invalid email or password',
  email_taken: 'An account with this email already exists',
  link_invalid: 'This link has expired or was already used. Please ask for a new one.',
  fresh_link_needed: 'For your safety, please log in again with a new link first.',
  too_many_learners: 'An account can have up to 20 learners',
  learner_in_use: 'This learner has class history, so they cannot be removed',
  last_admin: 'The school needs at least one admin',
  class_full: 'This class is full',
  class_not_open: 'This class is not open for joining',
  class_over: 'This class has already finished',
  class_type_archived: 'This course is not taking new requests',
  learner_clash: '{learner} already has {className} on {day} at {time}',
  learner_clash_on_date: '{learner} already has {className} on {day} {date} at {time}',
  second_factor_required: 'Enter the code from your authenticator app, or a recovery code',
  second_factor_setup_required: 'The school requires staff to set up an authenticator app, on their account page',
  code_wrong: 'That code is not right, or has been used',
  nothing_due: 'Nothing is due',
  screenshot_type: 'Please choose a picture (PNG, JPEG or WebP) or a PDF',
  lesson_full: 'This lesson has no seat left',
  lesson_closed: 'This lesson has begun or is cancelled',
  already_in_lesson: 'This learner is already on the register of that lesson',
  not_in_lesson: 'This learner has no seat in that lesson',
  no_credit: 'This learner has no open credit for that course, level and date',
  credit_spent: 'The credit from this leave is spent. Give back that make-up first.',
  trials_not_offered: 'This class does not offer trials',
  trial_used: 'This learner has already booked or had a trial of this course',
  offer_closed: 'This offer is no longer open',
  enrollment_changed:
    'This place has changed since the page was opened, so we left it as it is. Please look at it again.',
  request_has_spot: '{learner} already has an offer or a spot from this request, so it cannot move to someone else',
  request_closed: 'This request is no longer open',
  suggestion_gone: 'This suggestion no longer applies',
  retries_used: 'Max Retries Reached',
  rate_limited: 'Too many attempts. Please try again in a few minutes.',
  unavailable: 'The service is unavailable for a moment. Please try again.',
} as const;

export type MessageKey = keyof typeof MESSAGES;
export type MessageValues = Record<string, string | number>;

export function isMessageKey(text: string): text is MessageKey {
  return Object.hasOwn(MESSAGES, text);
}

/** Puts values in place of `{name}` markers. */
export function fillMessage(template: string, values: MessageValues = {}): string {
  return template.replace(/\{(\w+)\}/g, (marker, name: string) => String(values[name] ?? marker));
}
