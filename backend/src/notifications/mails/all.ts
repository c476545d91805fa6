import type { MailKind } from '../../contract/mail-kinds.ts';
import type { EventName } from '../../platform/events/events.ts';
import { invitation, staffInvitation, welcome } from './accounts.ts';
import { announcement, tutorAnnouncement } from './announcements.ts';
import { applicationDecided, applicationNotice, applicationReceived } from './applications.ts';
import { classChanged, tutorClassChanged } from './class-changes.ts';
import { emailChangeNotice, emailConfirmation, passwordChanged, passwordReset } from './credentials.ts';
import { creditExpiring, creditGiven, creditSeat } from './credits.ts';
import { dailyDigest, weeklyDigest } from './digests.ts';
import { classCancelled, classDissolved, removed } from './endings.ts';
import { guestBooked, guestCancelled, trialInvitation } from './guests.ts';
import { classConfirmed, joined, moved, seatReserved } from './joining.ts';
import { lessonsChanged, tutorLessonsChanged } from './lesson-changes.ts';
import { loginLink } from './login-link.ts';
import type { Mail } from './mail.ts';
import { invoiceIssued, overdue, paymentNotFound, receipt } from './money.ts';
import { offer, offerExpired, waitlisted } from './offers.ts';
import { reminder, tutorReminder } from './reminders.ts';
import { availabilityReceived, nearMissInvitation, waitingOptions } from './requests.ts';
import { seatDatesChanged } from './seat-dates.ts';
import { classMessage, joinedNotice, testMail } from './staff.ts';
import { coverDeclined, coverRequested, tutorInvitation } from './teaching.ts';
import { tutorClassCancelled, tutorClassConfirmed } from './tutor-classes.ts';

/** The parts of a notice come in this order, and the first gives the subject: so what needs an answer comes early. */
export const MAILS: Record<MailKind, Mail> = {
  welcome,
  invitation,
  staff_invitation: staffInvitation,
  password_reset: passwordReset,
  password_changed: passwordChanged,
  email_confirmation: emailConfirmation,
  email_change_notice: emailChangeNotice,
  login_link: loginLink,
  offer,
  class_cancelled: classCancelled,
  class_dissolved: classDissolved,
  moved,
  joined,
  class_confirmed: classConfirmed,
  seat_reserved: seatReserved,
  waitlisted,
  removed,
  seat_dates_changed: seatDatesChanged,
  offer_expired: offerExpired,
  class_changed: classChanged,
  lessons_changed: lessonsChanged,
  invoice: invoiceIssued,
  receipt,
  overdue,
  payment_not_found: paymentNotFound,
  guest_cancelled: guestCancelled,
  guest_booked: guestBooked,
  credit_given: creditGiven,
  credit_seat: creditSeat,
  credit_expiring: creditExpiring,
  trial_invitation: trialInvitation,
  reminder,
  class_message: classMessage,
  announcement,
  availability_received: availabilityReceived,
  waiting_options: waitingOptions,
  near_miss_invitation: nearMissInvitation,
  tutor_class_cancelled: tutorClassCancelled,
  tutor_class_confirmed: tutorClassConfirmed,
  tutor_class_changed: tutorClassChanged,
  tutor_lessons_changed: tutorLessonsChanged,
  tutor_reminder: tutorReminder,
  tutor_announcement: tutorAnnouncement,
  tutor_invitation: tutorInvitation,
  cover_requested: coverRequested,
  cover_declined: coverDeclined,
  application_received: applicationReceived,
  application_decided: applicationDecided,
  application_notice: applicationNotice,
  joined_notice: joinedNotice,
  daily_digest: dailyDigest,
  weekly_digest: weeklyDigest,
  test: testMail,
};

export const TRIGGERING_EVENTS = [
  ...new Set(Object.values(MAILS).flatMap(({ on = {} }) => Object.keys(on))),
] as EventName[];
