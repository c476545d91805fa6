interface NoticeEvent {
  noticeId: string;
  /** Null for a tutor's. */
  userId: string | null;
}

declare module '../platform/events/events.ts' {
  interface EventPayloads {
    /** Staff used Contact All. */
    'class.contacted': { classId: string; messageId: string; families: number };
    'announcement.made': { announcementId: string };
    'announcement.withdrawn': { announcementId: string };
    /** Staff ticked it off the To tell list. */
    'notice.told': NoticeEvent;
    'notice.reopened': NoticeEvent;
  }

  interface TaskSubjects {
    'mail.send': 'email';
    'whatsapp.send': 'message';
    'to-tell.check': 'staff delivery';
    'notice.follow-up': 'notice';
  }
}

export {};
