import { Injectable } from '@nestjs/common';
import { uniq } from 'es-toolkit/array';
import { addDays } from '../../contract/dates.ts';
import { dateWords } from '../../contract/wording.ts';
import { Database } from '../../platform/database/database.ts';
import { anyOf } from '../../platform/database/queries.ts';
import { currentLocale, say } from '../../platform/wording.ts';
import { db } from '../tables.ts';
import { leftBehind } from './audience.ts';
import { Difference } from './difference.ts';

/** What staff should know of a change to rooms and seats, though it stops nothing. */
@Injectable()
export class Cautions {
  constructor(private readonly database: Database) {}

  async of(differences: Difference[]): Promise<string[]> {
    return uniq([
      ...(await this.smallRooms(differences)),
      ...(await this.placesKept(differences)),
      ...(await this.brokenMoves(differences)),
      ...(await this.lessonsLost(differences)),
    ]);
  }

  private async smallRooms(differences: Difference[]): Promise<string[]> {
    const uses = differences.flatMap(({ classes, lessons, classStates }) => [
      ...[...classes.values()].flatMap(({ before, after }) =>
        after && (before?.roomId !== after.roomId || before.totalSpots < after.totalSpots) ? after : [],
      ),
      ...[...lessons.values()].flatMap(({ before, after }) =>
        after?.hasOwnRoom && before?.roomId !== after.roomId
          ? { roomId: after.roomId, totalSpots: classStates.get(after.classId)?.totalSpots ?? 0 }
          : [],
      ),
    ]);
    if (!uses.some(({ roomId }) => roomId)) return [];
    const rooms = await this.database.rows(db.selectFrom('rooms').select(['id', 'name', 'capacity']));
    return uses.flatMap(({ roomId, totalSpots }) => {
      const { name, capacity } = rooms.find(({ id }) => id === roomId) ?? {};
      if (!capacity || capacity >= totalSpots) return [];
      return say(
        `${name} holds ${capacity}, and the class has ${totalSpots} seats`,
        `${name}可容納 ${capacity} 人，但這一班有 ${totalSpots} 個學位`,
        `${name}可容纳 ${capacity} 人，但这个班有 ${totalSpots} 个名额`,
      );
    });
  }

  private async lessonsLost(differences: Difference[]): Promise<string[]> {
    const learnerIds = differences
      .flatMap((each) => leftBehind(each, each.lessonNews()))
      .map(({ learnerId }) => learnerId);
    if (learnerIds.length === 0) return [];
    const learners = await this.database.rows(
      db.selectFrom('learners').select('name').where('id', '=', anyOf(learnerIds)).orderBy('name'),
    );
    return learners.map(({ name }) =>
      say(
        `${name} loses a lesson, since their seat does not cover its new date`,
        `新日期不在${name}的上課日期之內，因此會少上一堂`,
        `新日期不在${name}的上课日期之内，因此会少上一节课`,
      ),
    );
  }

  /** The old seat of a move that is still to come keeps its last day, whatever becomes of the new one. */
  private async brokenMoves(differences: Difference[]): Promise<string[]> {
    const changed = differences.flatMap(({ places }) => places).filter(({ before }) => before?.status === 'enrolled');
    if (changed.length === 0) return [];
    const moves = await this.database.rows(
      db
        .selectFrom('enrollments as new')
        .innerJoin('enrollments as old', 'old.id', 'new.movedFromId')
        .innerJoin('learners as l', 'l.id', 'old.learnerId')
        .select(['l.name', 'old.endsOn', 'new.startsOn', 'new.status'])
        .where('new.id', '=', anyOf(changed.map(({ latest }) => latest.id)))
        .where('old.status', '=', 'enrolled')
        .orderBy('l.name'),
    );
    return moves.flatMap(({ name, endsOn, startsOn, status }) => {
      if (!endsOn || (status === 'enrolled' && startsOn === addDays(endsOn, 1))) return [];
      const last = dateWords(endsOn, currentLocale());
      return say(
        `The seat that ${name} is moving from still ends on ${last}. Change its dates too if that is not meant`,
        `${name}轉班前的學位仍會在${last}完結。如非本意，請一併更改其日期`,
        `${name}转班前的名额仍会在${last}结束。如非本意，请一并更改其日期`,
      );
    });
  }

  /** Members who leave before a term in which they still have a place. */
  private async placesKept(differences: Difference[]): Promise<string[]> {
    const leavers = differences
      .flatMap(({ places }) => places)
      .filter(({ before, latest }) => before?.status === 'enrolled' && (latest.status === 'left' || latest.endsOn));
    if (leavers.length === 0) return [];
    const kept = await this.database.rows(
      db
        .selectFrom('enrollments as old')
        .innerJoin('classes as next', 'next.copiedFromId', 'old.classId')
        .innerJoin('held_seats as held', (on) =>
          on.onRef('held.classId', '=', 'next.id').onRef('held.learnerId', '=', 'old.learnerId'),
        )
        .innerJoin('learners as l', 'l.id', 'old.learnerId')
        .select('l.name')
        .where('old.id', '=', anyOf(leavers.map(({ latest }) => latest.id)))
        .where((eb) => eb('old.endsOn', 'is', null).or('old.endsOn', '<', eb.ref('next.firstDate')))
        .orderBy('l.name'),
    );
    return kept.map(({ name }) =>
      say(
        `${name} keeps their place in this class's next term. If they are not coming back, record a no under Renewal`,
        `${name}在這一班下學期的學位仍然保留。如不再續讀，請在「續讀」記錄`,
        `${name}在这个班下学期的名额仍然保留。如不再续读，请在“续读”中记录`,
      ),
    );
  }
}
