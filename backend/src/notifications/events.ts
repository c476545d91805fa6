declare module '../platform/events/events.ts' {
  interface EventPayloads {
    /** Staff used Contact All. */
    'class.contacted': { classId: string; messageId: string; families: number };
  }

  interface TaskSubjects {
    'mail.send': 'email';
  }
}

export {};
