const phases: Record<string, string> = {};

export const start = {
  start: {
    chooseTitle: 'Which language would you like to learn?',
    chooseLead: 'Tell us when you are free, and we will look for classmates who share your times.',
    about: {
      mandarin: 'HSK preparation, support for IGCSE, IB, A-Level and DSE, or light conversation with no homework.',
      cantonese: 'The everyday language of Hong Kong, for beginner, intermediate and advanced learners.',
    },
    privateTutor: 'Book a Private Tutor',
    whichCourse: 'Which course?',
    wentWrong: 'Something went wrong',
    optionsFailed: 'Failed to load class options',

    steps: ['Select Times', 'Your Info', 'Done'],
    title: 'Schedule Your Class Now',
    selectFor: (course: string) => `Select Your Availability for a ${course} Class`,
    tap: "Tap what times you'd be free",
    wellContact: "We'll contact you once enough students are available at your chosen times to form a class.",
    blueHighlights: 'Blue highlights show times when others are looking for classmates.',
    reset: 'Reset Selections',
    submitAvailability: 'Submit Availability',

    loadingCourse: 'Loading course information...',
    courseRequired: 'Course Selection Required',
    chooseFirst: 'A course needs to be chosen first before setting your availability.',
    courseNotFound: 'Course not found',
    courseFailed: 'Failed to load course information',
    noCourse: 'No course selected',
    browseAvailable: 'Browse Available Classes',

    submitTitle: 'Submit Your Availability',
    selectedTimes: 'Your selected times',
    replaces: (learner: string) =>
      `${learner} is already waiting for this course. These times replace the earlier ones, and the wait so far still counts.`,
    moves: (from: string, to: string) => `This moves the request from ${from} to ${to}, and ${from} stops waiting.`,
    aboutYou: 'Tell us about yourself',
    parentNote: 'Booking for a child? Give your own details here, and add your child next.',
    logIn: 'Log in',
    createAccount: 'Create Account',
  },
  goal: {
    title: 'Your Goal',
    lead: 'We group learners who are working towards the same thing.',
    question: 'What is your learning goal?',
    goals: {
      hsk: 'HSK Test Preparation',
      exam: 'School Exam Support',
      conversational: 'Light Conversational (no homework)',
    },
    hskQuestion: 'Which HSK level?',
    hskLevel: (level: string) => `HSK Level ${level}`,
    examQuestion: 'Which exam?',
    phaseQuestion: 'Which year or phase?',
    /** Only those whose name differs from the stored one. */
    phases,
    cantoneseQuestion: 'What is your Cantonese level?',
    cantoneseLevels: { beginner: 'Beginner', intermediate: 'Intermediate', advanced: 'Advanced' },
    anyLevel: 'Any level',
  },
  submitted: {
    title: 'Availability Submitted',
    lead: (learner: string, course: string) => `We have saved ${learner}'s free times for ${course}.`,
    unchanged: 'These are the times and goal that we already had, so nothing has changed and no new email is sent.',
    nextTitle: 'What Happens Next',
    next: [
      'We look for classmates with the same goal and level who share your times.',
      'Once there are enough, we email you an offer. Nothing is booked until you accept it.',
      'The class begins, and we remind you 24 hours before each lesson.',
    ],
    loadFailed: 'Failed to load your submission. Please try again.',
    browseMore: 'Browse More Classes',
    setMore: 'Set Availability for More Classes',
  },
  mailStatus: {
    sending: (address: string) => `Sending your confirmation email to ${address}...`,
    sent: (address: string) => `Confirmation email sent to ${address}`,
    completed: 'Your availability is saved.',
    failed: 'Email delivery issue',
    stillSaved: (address: string) =>
      `Your availability is saved, but we could not send your confirmation to ${address}.`,
    stillBooked: (address: string) => `Your booking stands, but we could not send your confirmation to ${address}.`,
    retry: 'Retry',
    copyAddress: 'Copy Email Address',
    help: 'For help, email us at',
    noHelpAddress: 'Please check your address on your account page, or contact us by email for help.',
  },
};
