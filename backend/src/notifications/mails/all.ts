import type { MailKind } from '../../contract/mail-kinds.ts';
import type { EventName } from '../../platform/events/events.ts';
import { invitation, staffInvitation, welcome } from './accounts.ts';
import { applicationNotice, applicationReceived } from './applications.ts';
import { classChanged, tutorClassChanged } from './class-changes.ts';
import { emailChangeNotice, emailConfirmation, passwordChanged, passwordReset } from './credentials.ts';
import { dailyDigest, weeklyDigest } from './digests.ts';
import { classCancelled, classDissolved, removed } from './endings.ts';
import { classConfirmed, joined, moved, seatReserved } from './joining.ts';
import { lessonsChanged, tutorLessonsChanged } from './lesson-changes.ts';
import type { Mail } from './mail.ts';
import { offer, offerExpired, waitlisted } from './offers.ts';
import { reminder, tutorReminder } from './reminders.ts';
import { availabilityReceived, nearMissInvitation, waitingOptions } from './requests.ts';
import { classMessage, joinedNotice, testMail } from './staff.ts';
import { tutorClassCancelled, tutorClassConfirmed } from './tutor-classes.ts';

export const MAILS: Record<MailKind, Mail> = {
  welcome,
  invitation,
  staff_invitation: staffInvitation,
  application_received: applicationReceived,
  application_notice: applicationNotice,
  class_changed: classChanged,
  tutor_class_changed: tutorClassChanged,
  password_reset: passwordReset,
  password_changed: passwordChanged,
  email_confirmation: emailConfirmation,
  email_change_notice: emailChangeNotice,
  daily_digest: dailyDigest,
  weekly_digest: weeklyDigest,
  class_cancelled: classCancelled,
  class_dissolved: classDissolved,
  removed,
  joined,
  seat_reserved: seatReserved,
  class_confirmed: classConfirmed,
  moved,
  lessons_changed: lessonsChanged,
  tutor_lessons_changed: tutorLessonsChanged,
  waitlisted,
  offer,
  offer_expired: offerExpired,
  reminder,
  tutor_reminder: tutorReminder,
  availability_received: availabilityReceived,
  waiting_options: waitingOptions,
  near_miss_invitation: nearMissInvitation,
  joined_notice: joinedNotice,
  class_message: classMessage,
  test: testMail,
  tutor_class_confirmed: tutorClassConfirmed,
  tutor_class_cancelled: tutorClassCancelled,
};

export const TRIGGERING_EVENTS = [
  ...new Set(Object.values(MAILS).flatMap(({ on = {} }) => Object.keys(on))),
] as EventName[];
