/** What matching finds. Free of zod, so that a page can use these without loading it. */

export const WAITING_REASONS = [
  'too_few',
  'no_shared_hour',
  'no_tutor',
  'no_room',
  'clash',
  'seats_taken',
  'dismissed',
  'archived',
  'ready',
  'declined',
  'classmate_declined',
] as const;
export type WaitingReason = (typeof WAITING_REASONS)[number];

/** Why a waiting learner is in no proposal, for staff. */
export const REASON_LABELS: Record<WaitingReason, string> = {
  too_few: 'Too few learners at this level',
  no_shared_hour: 'No hour shared with enough others',
  no_tutor: 'No tutor is free at the shared hours',
  no_room: 'No room is free at the shared hours',
  clash: 'The shared hours clash with another class',
  seats_taken: 'The seats went to learners who waited at least as long',
  dismissed: 'Dismissed or taken out of a proposal by staff',
  archived: 'The class type is archived',
  ready: 'Fits a proposal that does not include them yet',
  declined: 'Turned down, or did not answer, the time that was offered',
  classmate_declined: 'A classmate turned down the shared time',
};

export const NEAR_MISS_KINDS = [
  'one_more_seat',
  'half_hour_off',
  'tutor_could_cover',
  'neighbouring_level',
  'applicant_could_cover',
  'no_room',
  'one_more_person',
] as const;
export type NearMissKind = (typeof NEAR_MISS_KINDS)[number];
