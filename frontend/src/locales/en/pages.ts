import { CURRICULA, STUDENT_GROUPS, SUBJECTS } from '@contract/choices.ts';

const OPTIONS = [...SUBJECTS, ...STUDENT_GROUPS, ...CURRICULA];

export const pages = {
  landing: {
    pageTitle: (languages: string[]) => `${languages.join(' and ') || 'Chinese'} group classes`,
    title: 'Learn Chinese in a small group, at a time that suits you',
    lead: 'Take a seat in a weekly class, or tell us when you are free and we will look for classmates to form one with.',
    findClass: 'Find a Class',
    shareTimes: 'Tell Us Your Free Times',
    meaning: 'to open a new class',
    waysTitle: 'Two ways to begin',
    join: {
      title: 'Join a class on the timetable',
      steps: [
        'Browse the week, and see how many spots each class has left.',
        'Take a spot, or a place on the waitlist if the class is full.',
        'Add the lessons to your calendar, and come along.',
      ],
      action: 'See the Timetable',
    },
    form: {
      title: 'Have a class formed around you',
      steps: [
        'Mark the times you are free, and tell us your goal.',
        'We look for classmates at your level who share those times.',
        'We send you an offer. Nothing is booked until you accept.',
      ],
      action: 'Choose Your Times',
    },
    promisesTitle: 'What you can count on',
    promises: {
      level: {
        title: 'Classmates who fit',
        text: 'We form each class from learners with the same goal and level, so the lesson moves at your pace.',
      },
      reminder: {
        title: 'A reminder before every lesson',
        text: 'A reminder arrives 24 hours ahead. If a lesson is moved or cancelled, we tell you.',
      },
      calendar: {
        title: 'One account for the family',
        text: "Book for yourself and your children, and follow everyone's lessons in your own calendar.",
      },
    },
    subjectsTitle: 'What we teach',
    seeClasses: (language: string) => `See ${language} Classes`,
    preferPrivate: 'Would you rather learn one to one?',
    findAvailable: 'Find Available Classes',
    needAccount: "You'll need to log in or create an account to join a class.",
  },
  apply: {
    title: 'Apply to Be a Tutor',
    lead: 'Tell us what you teach and when you are free. We reply within 3-5 business days.',
    personal: 'Personal Information',
    firstName: 'First Name',
    lastName: 'Last Name',
    teaching: 'Teaching Information',
    subjects: 'Subjects',
    experience: 'Teaching Experience',
    style: 'Teaching Style',
    groups: 'Preferred Student Groups',
    curricula: 'Familiar Curricula',
    availability: 'Availability',
    availabilityLead: 'Choose every half hour in which you could teach.',
    resume: 'Resume',
    chooseFile: 'Upload your resume',
    resumeHint: 'PDF, DOC or DOCX, under 5MB',
    submit: 'Submit Application',
    failed: 'Failed to submit application. Please try again.',
    doneTitle: 'Application Submitted!',
    doneText: "We'll review your application and get back to you within 3-5 business days.",
    options: Object.fromEntries(OPTIONS.map((option) => [option, option])) as Record<(typeof OPTIONS)[number], string>,
  },
  privacy: {
    title: 'Personal Information Collection Statement',
    formNote: 'How we use these details:',
    lead: (brand: string) => `How ${brand} handles your data, under Hong Kong's Personal Data (Privacy) Ordinance.`,
    contact: 'Send requests and questions to',
    sections: [
      {
        title: 'What we collect',
        text: "Your name, email address and phone number; each learner's name, age group, goal and free times; your bookings and attendance; our notices and your replies; and a second guardian's details, if you give them. From tutor applicants, the application and resume. Giving these is voluntary, but without them we cannot take a booking or an application.",
      },
      {
        title: 'What we use it for',
        text: 'To form and run classes, to send confirmations, offers, reminders and notices of changes, and to assess applications. We do not use it for direct marketing.',
      },
      {
        title: 'Who sees it',
        text: "The school's staff and tutors, and the providers that host this site and deliver its email and, if you choose it, its WhatsApp messages. On this site, other students see only how many people are waiting or enrolled, never who.",
      },
      {
        title: 'How long we keep it',
        text: 'Until you close your account. Class records then remain without your name or contact details. Invoices and receipts are kept for seven more years. Unsuccessful applications are deleted after 12 months.',
      },
      {
        title: 'Your rights',
        text: 'You may ask to see and to correct your data. On your account page you can edit it, download a copy, or close your account. Our only cookies keep you logged in and remember your language.',
      },
    ],
  },
};
