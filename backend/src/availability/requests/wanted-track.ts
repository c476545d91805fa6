import type { AvailabilityBody } from '../../contract/availability.ts';
import type { ClassTypeView } from '../../contract/class-types.ts';
import { goalFault } from '../../contract/goals.ts';
import { hasTrack, NO_GOAL, ownLevelName, trackOf, type AgeBand, type Track } from '../../contract/tracks.ts';
import { invalid } from '../../platform/http/problem.ts';
import { goalOf } from './request-rows.ts';

/** The track that a request asks for: the one that it names, or that of its goal. A goal takes the learner's age band. */
export function wantedTrack(type: ClassTypeView, body: AvailabilityBody, ageBand: AgeBand): Track {
  const { track } = body;
  if (track && !hasTrack(type, track)) throw invalid({ track: 'level_required' });
  if (track && ownLevelName(track)) return track;

  const { cantoneseLevel = null, ...mandarinGoal } = track ? goalOf(track) : body;
  const goal = { ...NO_GOAL, ...(type.language === 'cantonese' ? { cantoneseLevel } : mandarinGoal) };
  const fault = goalFault(type.language, goal);
  if (fault) throw invalid({ [fault.field]: fault.message });
  return trackOf(goal, ageBand);
}
