import type { NearMissView } from '@contract/proposals.ts';
import { common } from '../i18n/common.ts';
import { classTypeName, DAY_NAMES, trackName } from '../i18n/names.ts';
import { slotName, timeName } from '../i18n/time.ts';
import { namesOf } from '../proposals/parts.tsx';
import { t } from './texts.ts';

export interface Wording {
  headline: string;
  /** Prefilled in WhatsApp. It names nobody but its recipient. */
  message?: string;
  /** The change that staff can make themselves, or once they have a yes. */
  remedy?: { button: string; title: string; effect: string };
}

export function wordingOf(miss: NearMissView, school: string): Wording {
  const { learners, classId, marks } = miss;
  const [name, names, level] = [miss.asked?.name ?? t.someone, namesOf(learners), trackName(miss.track)];
  const course = t.course(classTypeName(miss.classTypeName), level, DAY_NAMES[miss.day], timeName(miss.time));
  const addsTime = t.addsTime(slotName(miss));
  const asking = (headline: string, question: string, effect?: string): Wording => ({
    headline,
    message: t.hello(school, question),
    remedy: effect ? { button: t.saidYes, title: t.saidYesQuestion(name), effect: t.thenProposed(effect) } : undefined,
  });

  switch (miss.kind) {
    case 'half_hour_off':
      return asking(t.halfHourOff(name), t.askTime(course, name), addsTime);
    case 'neighbouring_level':
      return asking(t.otherLevel(name, trackName(miss.fromTrack)), t.askLevel(course, name), t.movesLevel(level));
    case 'tutor_could_cover':
      return marks.length > 0
        ? asking(t.ifFree(name), t.askTutor(course, learners.length), addsTime)
        : asking(t.atLimit(name), t.askTutor(course, learners.length), t.raisesLimit);
    case 'applicant_could_cover':
      return asking(t.hasApplied(name), t.askApplicant(course));
    case 'one_more_seat':
      return {
        headline: classId ? t.seatInClass(names) : t.seatInProposal(names),
        remedy: {
          button: t.addSeat,
          title: t.addSeatQuestion,
          effect: classId ? t.growsClass : t.growsProposal(names),
        },
      };
    case 'no_room':
      return {
        headline: t.noRoom,
        remedy: {
          button: t.openOnline,
          title: t.onlineQuestion(common.learners(learners.length)),
          effect: t.onlineEffect,
        },
      };
    case 'one_more_person':
      return {
        headline: t.onePerson,
        message: t.askAnyone(school, course, `${window.location.origin}/start/${miss.classTypeId}`),
        remedy: { button: t.openAnyway, title: t.openQuestion(common.learners(learners.length)), effect: t.openEffect },
      };
  }
}
