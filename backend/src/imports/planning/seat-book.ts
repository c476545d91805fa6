import { compact } from 'es-toolkit';
import { faultInMeetings } from '../../classes/catalog/meetings.ts';
import type { SeatDates } from '../../classes/events.ts';
import { weeklyOverlap } from '../../classes/published.ts';
import type { NewSeat } from '../../classes/timetable/imported-classes.ts';
import { dayAndTime } from '../../contract/week.ts';
import { meetingsWords } from '../../contract/wording.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { RowError } from '../cells/text.ts';
import type { Entry } from '../files/entries.ts';
import type { PlannedClass } from './class-book.ts';
import { isLive, takenOn, type Commitment, type KnownLearner, type School } from './school.ts';
import { keptNote, type Verdict } from './verdict.ts';

function described(commitment: Commitment & Pick<PlannedClass, 'draft'>): string {
  const { courseName, firstDate, lastDate, draft } = commitment;
  const [only, another] = commitment.meetings.map(dayAndTime);
  const date = firstDate && firstDate === lastDate ? ` ${firstDate}` : '';
  const [when, line] = [meetingsWords(commitment.meetings, currentLocale()), draft?.line];
  return say(
    `${courseName} on ${only && !another ? `${only.day}${date} at ${only.time}` : when}${line ? ` (row ${line})` : ''}`,
    `${courseName}（${when}${date}${line ? `，第 ${line} 列` : ''}）`,
    `${courseName}（${when}${date}${line ? `，第 ${line} 行` : ''}）`,
  );
}

function refuseWithoutSeat(wanted: PlannedClass, taken: number): void {
  const { status, totalSpots, waitlisted, draft } = wanted;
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

function refuseOutsideClass({ firstDate, lastDate }: PlannedClass, { startsOn, endsOn }: SeatDates): void {
  if ((startsOn && lastDate && startsOn > lastDate) || (endsOn && firstDate && endsOn < firstDate))
    throw new RowError(
      "The seat's dates are outside those of its class.",
      '入班及離班日期不在該班的上課期內。',
      '入班和离班日期不在该班的上课期内。',
    );
}

/** A class, for the days of one seat in it. */
function during({ startsOn, endsOn }: SeatDates, weekly: Commitment): Commitment {
  const [firsts, lasts] = [compact([startsOn, weekly.firstDate]), compact([endsOn, weekly.lastDate])];
  return { ...weekly, firstDate: firsts.sort().at(-1) ?? null, lastDate: lasts.sort()[0] ?? null };
}

/** Gives out seats, and the hours of tutors and rooms, under the rules that joining and making a class follow. */
export class SeatBook {
  readonly added: NewSeat[] = [];
  private readonly classes: Map<string, PlannedClass>;
  private readonly today: string;
  /** By tutor or room. */
  private readonly hours = new Map<string, Commitment[]>();

  constructor(school: School, classes: Map<string, PlannedClass>) {
    this.classes = classes;
    this.today = school.today;
    for (const commitment of [...school.classes.filter(isLive), ...school.oddLessons]) this.take(commitment);
  }

  book(added: PlannedClass): void {
    const fault = faultInMeetings(added.meetings, added.lessonMinutes);
    if (fault) throw new RowError(`${fault}.`, `${fault}。`, `${fault}。`);
    const [taught, inRoom] = [added.tutorId, added.roomId].map((id) => {
      const clash = this.hours.get(id ?? '')?.find((other) => weeklyOverlap(added, other));
      return clash && described(clash);
    });
    const { tutorName: tutor, roomName: room } = added;
    if (taught)
      throw new RowError(
        `${tutor} already teaches ${taught}.`,
        `${tutor}已任教${taught}。`,
        `${tutor}已任教${taught}。`,
      );
    if (inRoom)
      throw new RowError(`${room} is taken by ${inRoom}.`, `${room}已有${inRoom}上課。`, `${room}已有${inRoom}上课。`);
    this.take(added);
  }

  seat(learner: KnownLearner, wanted: PlannedClass, { startsOn, endsOn }: Entry, verdict: Verdict): void {
    const dates = { startsOn: startsOn ?? null, endsOn: endsOn ?? null };
    const { name, places } = learner;
    const had = places.filter(({ classId }) => classId === wanted.id);
    const place = had.find((each) => each.isLive) ?? had.at(-1);
    if (place?.status === 'enrolled') {
      for (const column of ['startsOn', 'endsOn'] as const)
        if (dates[column] && dates[column] !== place[column]) verdict.notes.push(keptNote(column));
      return;
    }
    if (endsOn && endsOn < this.today) {
      verdict.notes.push(
        say('This seat has ended, and is left out.', '這個學位已結束，不會匯入。', '这个名额已结束，不会导入。'),
      );
      return;
    }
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
    refuseOutsideClass(wanted, dates);
    refuseWithoutSeat(wanted, takenOn(wanted, { ...dates, startsOn: startsOn ?? this.today }));
    for (const { classId, holdsSeat, ...otherDates } of places) {
      const other = this.classes.get(classId);
      if (!holdsSeat || !other || !isLive(other)) continue;
      const held = described(other);
      if (weeklyOverlap(during(dates, wanted), during(otherDates, other)))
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
    wanted.spans.push({ firstDay: startsOn ?? this.today, lastDay: dates.endsOn });
    if (wanted.draft) wanted.draft.firstLearnerAge ??= learner.ageBand;
    places.push({ classId: wanted.id, status: 'enrolled', isLive: true, holdsSeat: true, ...dates });
    this.added.push({ classId: wanted.id, learnerId: learner.id, ...dates });
    verdict.changes.push('seat_added');
  }

  private take(commitment: Commitment): void {
    for (const id of compact([commitment.tutorId, commitment.roomId]))
      if (!this.hours.get(id)?.push(commitment)) this.hours.set(id, [commitment]);
  }
}
