import type { AdminClass } from '@contract/classes.ts';
import type { ClassConcern, Concern } from '@contract/reports.ts';
import {
  PhoneCall,
  CalendarOff,
  CirclePause,
  FileUser,
  HardDrive,
  Hourglass,
  Inbox,
  Landmark,
  ListPlus,
  MailPlus,
  MailWarning,
  MailX,
  MessageCircle,
  MessageCircleReply,
  MessageCircleWarning,
  Pause,
  ServerCrash,
  Sparkles,
  Timer,
  UserMinus,
  UserX,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import type { Tone } from '../ui/tokens.ts';
import { t } from './texts.ts';

/** The queue dashboard, which the server draws. */
export const QUEUES = '/queues';

/** With the page on which it is dealt with, unless that is done class by class. */
export const CONCERNS: Record<Concern, [icon: LucideIcon, tone: Tone, to?: string]> = {
  disk_full: [HardDrive, 'bad', QUEUES],
  disk_low: [HardDrive, 'warning', QUEUES],
  queues_down: [ServerCrash, 'bad', QUEUES],
  paused_queues: [CirclePause, 'bad', QUEUES],
  failing_jobs: [ServerCrash, 'bad', QUEUES],
  overdue_jobs: [Hourglass, 'bad', QUEUES],
  backup_old: [HardDrive, 'bad', '/settings/security'],
  to_tell: [MessageCircle, 'warning', '/to-tell'],
  cover_requests: [UserX, 'warning', '/today'],
  whatsapp_refused: [MessageCircleWarning, 'bad', '/whatsapp'],
  whatsapp_replies: [MessageCircleReply, 'info', '/replies'],
  payment_claims: [Wallet, 'warning', '/overdue'],
  bank_lines: [Landmark, 'warning', '/bank'],
  overdue_families: [Wallet, 'info', '/overdue'],
  mail_held: [MailX, 'bad', '/mail?status=held'],
  failed_mail: [MailWarning, 'bad', '/mail?status=problem'],
  unreached_renewals: [PhoneCall, 'warning', `/renewals?filter=${JSON.stringify({ isUnreached: 'true' })}`],
  proposals: [Sparkles, 'good', '/proposals'],
  expiring_offers: [Timer, 'warning'],
  under_minimum: [UserMinus, 'warning'],
  without_tutor: [UserX, 'warning'],
  long_waitlists: [ListPlus, 'good'],
  long_waits: [Hourglass, 'warning', '/waiting'],
  paused_requests: [Pause, 'warning', '/waiting/paused'],
  old_applications: [FileUser, 'warning', '/applications'],
  uninvited_families: [MailPlus, 'info', '/students'],
  mail_in_inbox: [Inbox, 'info', '/mail/inbox'],
  no_holidays: [CalendarOff, 'info', '/closures'],
};

export const CLASS_REMEDIES: Record<
  ClassConcern,
  (weekly: AdminClass) => { details: string[]; action: string; to: string }
> = {
  expiring_offers: ({ id, openOffers }) => ({
    details: [t.offered(openOffers)],
    action: t.seeOffers,
    to: `/class/${id}`,
  }),
  under_minimum: ({ id, currentEnrollment, minSize }) => ({
    details: [t.enrolled(currentEnrollment), t.minimum(minSize)],
    action: t.seeStudents,
    to: `/class/${id}`,
  }),
  without_tutor: ({ id, tutorName, currentEnrollment }) => ({
    details: [tutorName ? t.hasLeft(tutorName) : t.enrolled(currentEnrollment)],
    action: t.chooseTutor,
    to: `/edit-class/${id}`,
  }),
  long_waitlists: ({ id, waitlistCount }) => ({
    details: [t.waiting(waitlistCount)],
    action: t.duplicate,
    to: `/create-class?duplicate=${id}`,
  }),
};

export function isOfClasses(kind: Concern): kind is ClassConcern {
  return kind in CLASS_REMEDIES;
}
