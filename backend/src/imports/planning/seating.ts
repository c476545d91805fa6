import type { NewSeat } from '../../classes/timetable/imported-classes.ts';
import { dayAndTime } from '../../contract/week.ts';
import { Fault } from '../cells/text.ts';
import type { PlannedClass } from './class-book.ts';
import { isLive, type Commitment, type KnownLearner, type School } from './school.ts';
import type { Verdict } from './verdict.ts';

/** The rule of `OTHER_OVERLAPS`, for classes that are not stored yet. */
function overlap(one: Commitment, other: Commitment): boolean {
  const startsInTime = (first: Commitment, second: Commitment): boolean =>
    first.startMinute < second.startMinute + second.lessonMinutes &&
    (!first.firstDate || !second.lastDate || first.firstDate <= second.lastDate);
  return one.weekday === other.weekday && startsInTime(one, other) && startsInTime(other, one);
}

function described(commitment: Commitment & Pick<PlannedClass, 'draft'>): string {
  const { courseName, firstDate, lastDate, draft } = commitment;
  const { day, time } = dayAndTime(commitment);
  const date = firstDate && firstDate === lastDate ? ` ${firstDate}` : '';
  return `${courseName} on ${day}${date} at ${time}${draft ? ` (row ${draft.line})` : ''}`;
}

function refuseWithoutRoom(wanted: PlannedClass): void {
  const { status, totalSpots, taken, waitlisted, draft } = wanted;
  const name = described(wanted);
  if (status === 'pending') throw new Fault(`${name} is still forming. Add the learner on its page.`);
  if (status !== 'active') throw new Fault(`${name} has ended.`);
  if (taken + waitlisted < totalSpots) return;
  if (taken < totalSpots) throw new Fault(`${name} has a waitlist, which comes first.`);
  const remedy = draft ? 'Raise its Seats (20 at most), or split it between tutors.' : 'Add seats on its page first.';
  throw new Fault(`${name} is full: all ${totalSpots} seats are taken. ${remedy}`);
}

/** Gives out seats and tutors' hours under the rules that joining and making a class follow. */
export class Seating {
  readonly added: NewSeat[] = [];
  private readonly classes: Map<string, PlannedClass>;
  private readonly tutorHours: Map<string | null, Commitment[]>;

  constructor(school: School, classes: Map<string, PlannedClass>) {
    this.classes = classes;
    this.tutorHours = Map.groupBy([...school.classes.filter(isLive), ...school.oddLessons], ({ tutorId }) => tutorId);
  }

  bookTutor(added: PlannedClass): void {
    if (!added.tutorId) return;
    const hours = this.tutorHours.get(added.tutorId) ?? [];
    const clash = hours.find((other) => overlap(added, other));
    if (clash) throw new Fault(`${added.tutorName} already teaches ${described(clash)}.`);
    hours.push(added);
    this.tutorHours.set(added.tutorId, hours);
  }

  seat(learner: KnownLearner, wanted: PlannedClass, verdict: Verdict): void {
    const place = learner.places.find(({ classId }) => classId === wanted.id);
    if (place?.status === 'enrolled') return;
    if (place) {
      const standing = place.status === 'offered' ? 'holds an offer for' : 'is on the waitlist of';
      throw new Fault(`${learner.name} ${standing} ${described(wanted)}. Settle that on its page.`);
    }
    refuseWithoutRoom(wanted);
    for (const { classId, status } of learner.places) {
      const other = this.classes.get(classId);
      if (status === 'waitlisted' || !other || !isLive(other) || !overlap(wanted, other)) continue;
      throw new Fault(`${learner.name} is already in ${described(other)}, which clashes with this class.`);
    }
    wanted.taken++;
    if (wanted.draft) wanted.draft.firstLearnerAge ??= learner.ageBand;
    learner.places.push({ classId: wanted.id, status: 'enrolled' });
    this.added.push({ classId: wanted.id, learnerId: learner.id });
    verdict.changes.push('seat_added');
  }
}
