/** The mail that the school sends. Free of zod, so that a page can use it without loading that. */

export const MAIL_KINDS = [
  'welcome',
  'invitation',
  'staff_invitation',
  'password_reset',
  'password_changed',
  'email_confirmation',
  'email_change_notice',
  'login_link',
  'availability_received',
  'waiting_options',
  'near_miss_invitation',
  'joined',
  'joined_notice',
  'waitlisted',
  'offer',
  'offer_expired',
  'seat_reserved',
  'class_confirmed',
  'class_dissolved',
  'class_changed',
  'class_cancelled',
  'removed',
  'moved',
  'seat_dates_changed',
  'lessons_changed',
  'invoice',
  'receipt',
  'overdue',
  'payment_not_found',
  'guest_booked',
  'guest_cancelled',
  'trial_invitation',
  'credit_given',
  'credit_expiring',
  'credit_seat',
  'reminder',
  'class_message',
  'announcement',
  'tutor_class_confirmed',
  'tutor_class_changed',
  'tutor_class_cancelled',
  'tutor_lessons_changed',
  'tutor_reminder',
  'tutor_announcement',
  'tutor_invitation',
  'cover_requested',
  'cover_declined',
  'application_received',
  'application_decided',
  'application_notice',
  'daily_digest',
  'weekly_digest',
  'test',
] as const;
export type MailKind = (typeof MAIL_KINDS)[number];

/** `retrying` has failed and will be tried again; `failed` will not; `skipped` was no longer true when its turn came. */
export const MAIL_STATUSES = ['queued', 'held', 'retrying', 'sent', 'failed', 'skipped'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];

/** `school` is the notification address. */
export const MAIL_AUDIENCES = ['account', 'tutor', 'applicant', 'school'] as const;
export type MailAudience = (typeof MAIL_AUDIENCES)[number];

export const MESSAGE_LIMITS = { subject: 150, message: 5000 } as const;

/** Marks the unsubscribe link in a second guardian's copy. */
export const COPY_TOKEN_ENDING = '.copy';
