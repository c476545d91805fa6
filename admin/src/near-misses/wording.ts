import type { NearMissKind } from '@contract/forming.ts';
import type { NearMissView } from '@contract/proposals.ts';
import { trackLabel } from '@contract/tracks.ts';
import { plural } from '../ui/format.ts';
import { familiesOf, namesOf } from '../proposals/parts.tsx';

export const KIND_LABELS: Record<NearMissKind, string> = {
  one_more_seat: 'One more seat',
  half_hour_off: '30 minutes off',
  tutor_could_cover: 'A tutor could cover it',
  neighbouring_level: 'A neighbouring level',
  applicant_could_cover: 'An applicant could cover it',
  one_more_person: 'One more person',
};

/** The change that staff can make themselves, or once they have a yes. */
export interface Remedy {
  button: string;
  title: string;
  effect: string;
  /** Families that it mails. */
  mailTo: number | undefined;
}

export interface Wording {
  headline: string;
  /** Prefilled in WhatsApp. It names nobody but its recipient. */
  message?: string;
  remedy?: Remedy;
}

export function wordingOf(miss: NearMissView, brandName: string): Wording {
  const { learners, classId, marks } = miss;
  const name = miss.asked?.name ?? 'Someone';
  const level = trackLabel(miss.track);
  const when = `${miss.day}s at ${miss.time}`;
  const course = `${miss.classTypeName} class (${level}) on ${when}`;
  const hello = `Hello, this is ${brandName}.`;
  const families = familiesOf(learners).length;
  const saidYes = (effect: string, mailTo?: number): Remedy => ({
    button: 'They Said Yes',
    title: `Has ${name} said yes?`,
    effect: `${effect} The class then appears under Proposals.`,
    mailTo,
  });

  switch (miss.kind) {
    case 'half_hour_off':
      return {
        headline: `${name} is 30 minutes off`,
        message: `${hello} We could start a ${course}, half an hour from a time you gave us. Could ${name} make it?`,
        remedy: saidYes(`${when} is added to their free times.`, 1),
      };
    case 'neighbouring_level':
      return {
        headline: `${name} is free then, but asked for ${trackLabel(miss.fromTrack)}`,
        message: `${hello} We could start a ${course}, one level from the one you asked for. Would ${name} like to try it?`,
        remedy: saidYes(`Their request moves to ${level}, and keeps its date.`, 1),
      };
    case 'tutor_could_cover':
      return {
        headline:
          marks.length > 0 ? `${name} could teach it, if free then` : `${name} is free then, but at their weekly limit`,
        message: `${hello} ${plural(learners.length, 'learner')} are ready for a ${course}. Could you teach it?`,
        remedy: saidYes(
          marks.length > 0 ? `${when} is added to their free times.` : 'Their weekly limit goes up by one.',
        ),
      };
    case 'applicant_could_cover':
      return {
        headline: `${name} has applied to teach, and is free then`,
        message: `${hello} Thank you for applying. We have learners for a ${course}. Would you be interested?`,
      };
    case 'one_more_seat':
      return {
        headline: `One more seat in the full ${classId ? 'class' : 'proposal'} would take ${namesOf(learners)}`,
        remedy: {
          button: 'Add a Seat',
          title: 'Add one seat?',
          effect: classId
            ? `The class grows by one seat, which is offered to ${namesOf(learners)}.`
            : `The proposal grows by one seat and ${namesOf(learners)} joins it. It still needs your approval.`,
          mailTo: classId ? families : 0,
        },
      };
    case 'one_more_person':
      return {
        headline: 'One more person would make a class',
        message: `${brandName} needs one more learner to start a ${course}. Interested? Mark that time here: ${window.location.origin}/start/${miss.classTypeId}`,
        remedy: {
          button: 'Open It Anyway',
          title: `Open the class for ${plural(learners.length, 'learner')}?`,
          effect: `The class opens below its minimum size, and anyone can join it. ${namesOf(learners)} will be offered a seat.`,
          mailTo: families,
        },
      };
  }
}
