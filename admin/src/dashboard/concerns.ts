import type { AdminClass } from '@contract/classes.ts';
import type { ClassConcern, Concern } from '@contract/reports.ts';
import {
  CalendarOff,
  CirclePause,
  FileUser,
  HardDrive,
  Hourglass,
  Inbox,
  ListPlus,
  MailPlus,
  MailWarning,
  MailX,
  Pause,
  ServerCrash,
  Sparkles,
  Timer,
  UserMinus,
  UserX,
  type LucideIcon,
} from 'lucide-react';
import { plural } from '../ui/format.ts';
import type { Tone } from '../ui/tokens.ts';

interface Wording {
  icon: LucideIcon;
  tone: Tone;
  title: (count: number) => string;
  remedy: string;
}

/** Dealt with on a page of its own. */
interface PageConcern extends Wording {
  to: string;
  /** The queue dashboard is a page of its own, outside the router. */
  isOutside?: boolean;
}

/** Dealt with class by class. */
interface ClassesConcern extends Wording {
  detail: (weekly: AdminClass) => string;
  action: string;
  pathFor: (classId: string) => string;
}

const classes = (count: number): string => plural(count, 'class', 'classes');

export const OF_CLASSES: Record<ClassConcern, ClassesConcern> = {
  expiring_offers: {
    icon: Timer,
    tone: 'warning',
    title: (count) => `${classes(count)} with offers about to expire`,
    remedy: 'Under a day left: ask, and record the answer',
    detail: ({ openOffers }) => plural(openOffers, 'open offer'),
    action: 'See offers',
    pathFor: (id) => `/class/${id}`,
  },
  under_minimum: {
    icon: UserMinus,
    tone: 'warning',
    title: (count) => `${classes(count)} under the minimum size`,
    remedy: 'Add or move students, or cancel',
    detail: ({ currentEnrollment, minSize }) => `${currentEnrollment} enrolled, minimum ${minSize}`,
    action: 'See students',
    pathFor: (id) => `/class/${id}`,
  },
  without_tutor: {
    icon: UserX,
    tone: 'warning',
    title: (count) => `${classes(count)} without a tutor`,
    remedy: 'Choose who teaches',
    detail: ({ tutorName, currentEnrollment }) =>
      tutorName ? `${tutorName} is no longer teaching` : `${currentEnrollment} enrolled`,
    action: 'Choose a tutor',
    pathFor: (id) => `/edit-class/${id}`,
  },
  long_waitlists: {
    icon: ListPlus,
    tone: 'good',
    title: (count) => `${plural(count, 'waitlist')} long enough for a class`,
    remedy: 'Duplicate it, then move them across',
    detail: ({ waitlistCount }) => `${waitlistCount} on the waitlist`,
    action: 'Duplicate Class',
    pathFor: (id) => `/create-class?duplicate=${id}`,
  },
};

export function isOfClasses(kind: Concern): kind is ClassConcern {
  return kind in OF_CLASSES;
}

export const OF_PAGES: Record<Exclude<Concern, ClassConcern>, PageConcern> = {
  disk_full: {
    icon: HardDrive,
    tone: 'bad',
    title: () => "The server's disk is full",
    remedy: 'Bookings fail until whoever runs it makes room',
    to: '/queues',
    isOutside: true,
  },
  disk_low: {
    icon: HardDrive,
    tone: 'warning',
    title: () => "The server's disk is nearly full",
    remedy: 'Ask whoever runs it to make room',
    to: '/queues',
    isOutside: true,
  },
  queues_down: {
    icon: ServerCrash,
    tone: 'bad',
    title: () => 'The queues do not answer',
    remedy: 'Mail and matching wait: tell whoever runs the server',
    to: '/queues',
    isOutside: true,
  },
  paused_queues: {
    icon: CirclePause,
    tone: 'bad',
    title: (count) => `${plural(count, 'queue')} paused`,
    remedy: 'Mail or other work waits until you resume it',
    to: '/queues',
    isOutside: true,
  },
  failing_jobs: {
    icon: ServerCrash,
    tone: 'bad',
    title: (count) => `${plural(count, 'background job')} failing`,
    remedy: 'Retried, and nothing is lost: tell whoever runs the server',
    to: '/queues',
    isOutside: true,
  },
  overdue_jobs: {
    icon: Hourglass,
    tone: 'bad',
    title: () => 'Background work has waited over 15 minutes',
    remedy: 'Ask whoever runs the server whether a worker is running',
    to: '/queues',
    isOutside: true,
  },
  mail_held: {
    icon: MailX,
    tone: 'bad',
    title: () => 'All outgoing mail is on hold',
    remedy: 'Release it when you are ready',
    to: '/mail?status=held',
  },
  failed_mail: {
    icon: MailWarning,
    tone: 'bad',
    title: (count) => `${plural(count, 'email')} not delivered`,
    remedy: 'See why, and retry',
    to: '/mail?status=problem',
  },
  proposals: {
    icon: Sparkles,
    tone: 'good',
    title: (count) => `${plural(count, 'proposal')} to approve`,
    remedy: 'Waiting students who share a time',
    to: '/proposals',
  },
  long_waits: {
    icon: Hourglass,
    tone: 'warning',
    title: (count) => `${plural(count, 'student')} with a long wait`,
    remedy: 'See what stands in the way',
    to: '/waiting',
  },
  paused_requests: {
    icon: Pause,
    tone: 'warning',
    title: (count) => plural(count, 'paused request'),
    remedy: 'Two offers went unanswered: ask, then resume',
    to: '/waiting?status=paused',
  },
  old_applications: {
    icon: FileUser,
    tone: 'warning',
    title: (count) => `${plural(count, 'tutor application')} to answer`,
    remedy: 'Older than three business days',
    to: '/applications',
  },
  uninvited_families: {
    icon: MailPlus,
    tone: 'info',
    title: (count) => `${plural(count, 'family', 'families')} not yet invited`,
    remedy: 'They get no mail or offers until then',
    to: '/students',
  },
  mail_in_inbox: {
    icon: Inbox,
    tone: 'info',
    title: () => 'Mail stays in the built-in inbox',
    remedy: 'Nobody receives it until SMTP_URL is set',
    to: '/mail/inbox',
  },
  no_holidays: {
    icon: CalendarOff,
    tone: 'info',
    title: () => 'No coming holidays are entered',
    remedy: 'Lessons would run through them',
    to: '/closures',
  },
};
