import { counted } from './plural.ts';

export const mine = {
  mine: {
    title: 'My Classes',
    noneTitle: 'No classes yet',
    noneNowTitle: 'No classes at present',
    noneText: 'Your lessons, offers and waitlist places will appear here.',
    offers: 'Offers',
    seats: 'Your Classes',
    waitlists: 'Waitlists',
    requests: 'Your Requests',
    history: 'Earlier classes and offers',
    lapsed: {
      expired: (learner: string, date: string) =>
        `The offer to ${learner} expired on ${date}, so the spot is no longer held.`,
      cancelled: (learner: string, date: string) => `The place of ${learner} was cancelled on ${date}.`,
    },
    ended: { left: 'Left', declined: 'Offer declined', expired: 'Offer expired', cancelled: 'Cancelled' },

    seatDates: 'Your dates',
    withSiblings: 'At the same hour as siblings, if possible.',
    answerBy: 'Answer by',
    accept: 'Accept',
    accepted: 'The spot is yours.',
    decline: 'Decline',
    declineQuestion: 'Decline this offer? The spot will go to someone else.',
    declined: 'You have declined the offer.',
    pending: 'This class begins once enough learners have accepted. We will tell you the first date.',

    nextLesson: 'Next lesson',
    meetingLink: 'Open Meeting Link',
    comingLessons: 'Coming lessons',
    showAll: (count: number) => `Show all ${count} dates`,
    showFewer: 'Show fewer',
    movedFrom: (when: string) => `Moved from ${when}`,
    makeUp: 'Make-up lesson',
    taughtBy: (tutor: string) => `Taught by ${tutor}`,

    since: (date: string) => `Submitted ${date}.`,
    request: {
      waiting: { label: 'Looking for classmates', text: 'We will tell you when a class can form.' },
      proposed: {
        label: 'Class found',
        text: 'The school is checking it, and will send you an offer once it is approved.',
      },
      archived: {
        label: 'Course on hold',
        text: 'The school is forming no new classes in this course for now. Your request is kept in case it reopens.',
      },
      paused: { label: 'Paused', text: 'Two offers went unanswered, so we have stopped looking.' },
    },
    resume: 'Resume',
    withdraw: 'Withdraw',
    withdrawQuestion: 'Withdraw this request? We will stop looking for a class, and a new request starts a new wait.',
    withdrawn: 'Your request is withdrawn.',
  },
  hints: {
    title: 'Start sooner',
    extra_time: {
      text: (others: number) =>
        others
          ? `Add this time, and a class can form with ${counted(others, 'other learner')}.`
          : 'Add this time, and a class can form.',
      action: 'Add This Time',
      done: 'The time is added. We will tell you once the class is approved.',
    },
    existing_class: {
      text: (spotsLeft: string) => `A class at your level already meets then, with ${spotsLeft}.`,
      action: 'Join This Class',
      done: 'The spot is yours.',
    },
    other_level: {
      text: (others: number, level: string) =>
        `The school invites you to join ${counted(others, 'other learner')} at ${level}.`,
      action: 'Switch to This Level',
      done: 'Your level is changed. We will tell you once the class is approved.',
    },
  },
  feed: {
    title: 'Calendar Subscription',
    lead: "Your family's lessons in your own calendar app. Moves and cancellations follow by themselves.",
    create: 'Create a Private Link',
    link: 'Your private link',
    warning: 'Anyone who has this link can see your lessons.',
    subscribe: 'Subscribe',
    android: 'On Android, choose Google Calendar, then turn on Sync for this calendar in the app’s settings.',
    copy: 'Copy Link',
    revoke: 'Revoke Link',
    revokeQuestion: 'Calendars that use this link will stop updating. You can create a new link at any time.',
    loadFailed: 'Failed to load your calendar link. Please try again.',
  },
};
