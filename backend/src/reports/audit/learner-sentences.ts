import type { EnrollmentEvent, LiveStatus } from '../../classes/events.ts';
import type { RequestEvent } from '../../availability/events.ts';
import { counted, inWords, listed, type Sentences, type Wording } from './wording.ts';

function seat(phrase: string): (event: EnrollmentEvent, say: Wording) => string {
  return ({ learnerId, classId }, say) => `${say.name(learnerId)}${phrase} ${say.class(classId)}`;
}

function request(outcome: string): (event: RequestEvent, say: Wording) => string {
  return ({ learnerId, classTypeId }, say) =>
    `${say.name(learnerId)}'s request for ${say.name(classTypeId)} ${outcome}`;
}

const HELD: Record<LiveStatus, string> = {
  enrolled: 'seat in',
  offered: 'offer for',
  waitlisted: 'waitlist place for',
};
const GIVEN_BY = { own: '', staff: ' by staff', import: ' by an import' };

function fieldsIn(fields: string[]): string {
  return listed(fields.map((field) => (field === 'prefs' ? 'preferences' : inWords(field))));
}

export const LEARNER_SENTENCES: Sentences = {
  'enrollment.joined': (event, say) => seat(event.source === 'staff' ? ' was added to' : ' joined')(event, say),
  'enrollment.imported': seat(' was imported into'),
  'enrollment.moved': ({ learnerId, fromClassId, classId }, say) =>
    `${say.name(learnerId)} was moved from ${say.class(fromClassId)} to ${say.class(classId)}`,
  'enrollment.waitlisted': seat(' joined the waitlist for'),
  'enrollment.prioritised': seat(' was moved to the front of the waitlist for'),
  'enrollment.offered': seat(' was offered a seat in'),
  'enrollment.accepted': seat(' accepted a seat in'),
  'enrollment.declined': seat(' declined a seat in'),
  'enrollment.expired': seat(' did not answer in time about a seat in'),
  'enrollment.left': (event, say) => {
    const verb = { own_choice: 'left', staff: 'was removed from', moved: 'was moved out of', account_closed: 'left' };
    const sentence = seat(` ${verb[event.cause]}${event.was === 'waitlisted' ? ' the waitlist for' : ''}`)(event, say);
    return event.cause === 'account_closed' ? `${sentence}, as the account was closed` : sentence;
  },
  'enrollment.cancelled': (event, say) =>
    `${seat(`'s ${HELD[event.was]}`)(event, say)} ended, as it was ${event.cause}`,

  'request.submitted': (event, say) => request(`was submitted${GIVEN_BY[event.source]}`)(event, say),
  'request.edited': (event, say) => request(`was changed${GIVEN_BY[event.source]}`)(event, say),
  'request.imported': request('was imported'),
  'request.withdrawn': request('was withdrawn'),
  'request.paused': request('was paused, after two offers went unanswered'),
  'request.resumed': request('was resumed'),
  'request.fulfilled': request('was closed, as lessons have begun'),
  'request.waited_long': (event, say) => request(`had waited ${counted(event.waitedDays, 'day')}`)(event, say),
  'request.invited': ({ learnerId, classTypeId }, say) =>
    `${say.name(learnerId)} was asked about a change that would complete a ${say.name(classTypeId)} class`,

  'account.registered': () => 'The account was registered',
  'account.imported': () => 'The account was imported',
  'account.voided': () => 'An import voided the password, as the address had never been confirmed',
  'account.changed': ({ fields }) => `The account's ${fieldsIn(fields) || 'details'} changed`,
  'account.invited': () => 'The family was invited to claim its account',
  'account.reset_requested': () => 'A link to reset the password was asked for',
  'account.password_changed': ({ isFirst }) => (isFirst ? 'The account was claimed' : 'The password was changed'),
  'account.confirmation_requested': () => 'A link to confirm the email address was asked for',
  'account.email_change_requested': () => 'A change of email address was asked for',
  'account.email_confirmed': () => 'The email address was confirmed',
  'account.closed': () => 'The account was closed',
  'staff.invited': ({ role }) => `The account holder was invited to the staff as ${role}`,
  'staff.role_changed': ({ role }) => `The account's role became ${role}`,
  'learner.added': ({ learnerId }, say) => `${say.name(learnerId)} was added to the account`,
  'learner.imported': ({ learnerId }, say) => `${say.name(learnerId)} was imported`,
  'learner.changed': ({ learnerId, fields }, say) =>
    `${say.name(learnerId)}'s ${fieldsIn(fields) || 'details'} changed`,
  'learner.removed': () => 'A learner was removed from the account',
  'calendar_feed.issued': () => 'A calendar link was made',
  'calendar_feed.revoked': () => 'The calendar link was revoked',
};
