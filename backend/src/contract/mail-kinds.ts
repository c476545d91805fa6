/** The mail that the school sends. Free of zod, so that a page can use it without loading that. */

export const MAIL_LABELS = {
  welcome: 'Welcome',
  invitation: 'Invitation to claim an account',
  staff_invitation: 'Staff invitation',
  password_reset: 'Password reset',
  password_changed: 'Password changed',
  email_confirmation: 'Email confirmation',
  email_change_notice: 'Email change notice',
  availability_received: 'Availability received',
  waiting_options: 'Options after a long wait',
  near_miss_invitation: 'Invitation to add a time',
  joined: 'Joined',
  joined_notice: 'Joined (to staff)',
  waitlisted: 'Waitlisted',
  offer: 'Offer of a seat',
  offer_expired: 'Offer expired',
  seat_reserved: 'Accepted, class still forming',
  class_confirmed: 'Class confirmed',
  class_dissolved: 'Class dissolved',
  class_changed: 'Class changed',
  class_cancelled: 'Class cancelled',
  removed: 'Removed by staff',
  moved: 'Moved by staff',
  lessons_changed: 'Lessons changed',
  reminder: 'Lesson reminder',
  class_message: 'Contact All',
  tutor_class_confirmed: 'Class confirmed (to a tutor)',
  tutor_class_changed: 'Class changed (to a tutor)',
  tutor_class_cancelled: 'Class cancelled (to a tutor)',
  tutor_lessons_changed: 'Lessons changed (to a tutor)',
  tutor_reminder: 'Lesson reminder (to a tutor)',
  application_received: 'Application received',
  application_notice: 'Application received (to staff)',
  daily_digest: 'Daily enrollment summary',
  weekly_digest: 'Weekly class report',
  test: 'Test mail',
} as const;
export type MailKind = keyof typeof MAIL_LABELS;
export const MAIL_KINDS = Object.keys(MAIL_LABELS) as [MailKind, ...MailKind[]];

/** `retrying` has failed and will be tried again; `failed` will not; `skipped` was no longer true when its turn came. */
export const MAIL_STATUSES = ['queued', 'held', 'retrying', 'sent', 'failed', 'skipped'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** `school` is the notification address. */
export const MAIL_AUDIENCES = ['account', 'tutor', 'applicant', 'school'] as const;
export type MailAudience = (typeof MAIL_AUDIENCES)[number];

export const MESSAGE_LIMITS = { subject: 150, message: 5000 } as const;
