import { weeklyOverlap } from '../../classes/published.ts';
import type { NewSeat } from '../../classes/timetable/imported-classes.ts';
import { dayAndTime } from '../../contract/week.ts';
import { slotWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { RowError } from '../cells/text.ts';
import type { PlannedClass } from './class-book.ts';
import { isLive, type Commitment, type KnownLearner, type School } from './school.ts';
import type { Verdict } from './verdict.ts';

function described(commitment: Commitment & Pick<PlannedClass, 'draft'>): string {
  const { courseName, firstDate, lastDate, draft } = commitment;
  const { day, time } = dayAndTime(commitment);
  const date = firstDate && firstDate === lastDate ? ` ${firstDate}` : '';
  const [when, line] = [slotWords(commitment, currentLocale()), draft?.line];
  return say(
    `${courseName} on ${day}${date} at ${time}${line ? ` (row ${line})` : ''}`,
    `${courseName}（${when}${date}${line ? `，第 ${line} 列` : ''}）`,
    `${courseName}（${when}${date}${line ? `，第 ${line} 行` : ''}）`,
  );
}

function refuseWithoutRoom(wanted: PlannedClass): void {
  const { status, totalSpots, taken, waitlisted, draft } = wanted;
  if (status === 'active' && taken + waitlisted < totalSpots) return;
  const name = described(wanted);
  if (status === 'pending')
    throw new RowError(
      `${name} is still forming. Add the learner on its page.`,
      `${name}仍在組班。請在該班的頁面加入學員。`,
      `${name}仍在组班。请在该班的页面添加学员。`,
    );
  if (status !== 'active') throw new RowError(`${name} has ended.`, `${name}已結束。`, `${name}已结束。`);
  if (taken < totalSpots)
    throw new RowError(
      `${name} has a waitlist, which comes first.`,
      `${name}有候補名單，候補者優先。`,
      `${name}有候补名单，候补者优先。`,
    );
  const remedy = draft
    ? say(
        'Raise its Seats (20 at most), or split it between tutors.',
        '請增加名額（最多 20），或分給不同導師。',
        '请增加名额（最多 20），或分给不同导师。',
      )
    : say('Add seats on its page first.', '請先在該班的頁面增加名額。', '请先在该班的页面增加名额。');
  throw new RowError(
    `${name} is full: all ${totalSpots} seats are taken. ${remedy}`,
    `${name}的 ${totalSpots} 個名額已滿。${remedy}`,
    `${name}的 ${totalSpots} 个名额已满。${remedy}`,
  );
}

/** Gives out seats and tutors' hours under the rules that joining and making a class follow. */
export class SeatBook {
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
    const clash = hours.find((other) => weeklyOverlap(added, other));
    if (clash) {
      const [name, taught] = [added.tutorName, described(clash)];
      throw new RowError(`${name} already teaches ${taught}.`, `${name}已任教${taught}。`, `${name}已任教${taught}。`);
    }
    hours.push(added);
    this.tutorHours.set(added.tutorId, hours);
  }

  seat(learner: KnownLearner, wanted: PlannedClass, verdict: Verdict): void {
    const { name, places } = learner;
    const had = places.filter(({ classId }) => classId === wanted.id);
    const place = had.find((each) => each.isLive) ?? had.at(-1);
    if (place?.status === 'enrolled') return;
    if (place && !place.isLive && isLive(wanted)) {
      verdict.notes.push(
        say(
          `${name} left this class or turned it down, and is not seated again. To undo that, add them on its page.`,
          `${name}已退出或婉拒這一班，不會重新編入。如要恢復，請在該班的頁面加入。`,
          `${name}已退出或谢绝这个班，不会重新编入。如要恢复，请在该班的页面添加。`,
        ),
      );
      return;
    }
    if (place?.isLive) {
      const held = described(wanted);
      throw place.status === 'offered'
        ? new RowError(
            `${name} holds an offer for ${held}. Settle that on its page.`,
            `${name}已獲${held}的留位。請在該班的頁面處理。`,
            `${name}已获${held}的留位。请在该班的页面处理。`,
          )
        : new RowError(
            `${name} is on the waitlist of ${held}. Settle that on its page.`,
            `${name}正在候補${held}。請在該班的頁面處理。`,
            `${name}正在候补${held}。请在该班的页面处理。`,
          );
    }
    refuseWithoutRoom(wanted);
    for (const { classId, holdsSeat } of places) {
      const other = this.classes.get(classId);
      if (!holdsSeat || !other || !isLive(other)) continue;
      const held = described(other);
      if (weeklyOverlap(wanted, other))
        throw new RowError(
          `${name} is already in ${held}, which clashes with this class.`,
          `${name}已在${held}，與這一班撞時間。`,
          `${name}已在${held}，与这个班时间冲突。`,
        );
      if (wanted.draft && !other.draft && other.courseName === wanted.courseName) {
        verdict.notes.push(
          say(
            `${name} is already in ${held}. If that is this class since moved, correct the row.`,
            `${name}已在${held}。如果只是這一班改了時間，請更正這一列。`,
            `${name}已在${held}。如果只是这个班改了时间，请更正这一行。`,
          ),
        );
      }
    }
    wanted.taken++;
    if (wanted.draft) wanted.draft.firstLearnerAge ??= learner.ageBand;
    places.push({ classId: wanted.id, status: 'enrolled', isLive: true, holdsSeat: true });
    this.added.push({ classId: wanted.id, learnerId: learner.id });
    verdict.changes.push('seat_added');
  }
}
