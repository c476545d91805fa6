import { ForeignKeyConstraintViolationException } from '@mikro-orm/core';
import { EntityManager, LockMode } from '@mikro-orm/postgresql';
import { Injectable } from '@nestjs/common';
import type { RoomChoice } from '../../contract/lessons.ts';
import type { RoomBody, RoomChanges, RoomView } from '../../contract/rooms.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { changedFields, countEdit } from '../../platform/edits.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { conflict, found, invalid } from '../../platform/http/problem.ts';
import { sameLabel } from '../../platform/names.ts';
import { say } from '../../platform/wording.ts';
import { Room } from '../catalog/room.entity.ts';
import { LessonStore } from '../lessons/lesson-store.ts';
import { rivalsOf } from '../seats/clash.queries.ts';
import { db } from '../tables.ts';

const BY_NAME = new Intl.Collator('en', { numeric: true });

const ROOMS = db
  .selectFrom('rooms')
  .selectAll()
  .select((eb) =>
    eb
      .selectFrom('classes')
      .select(eb.fn.countAll<number>().as('count'))
      .whereRef('roomId', '=', 'rooms.id')
      .where('endedAt', 'is', null)
      .$asScalar()
      .$notNull()
      .as('classCount'),
  );

@Injectable()
export class Rooms {
  constructor(
    private readonly em: EntityManager,
    private readonly database: Database,
    private readonly store: LessonStore,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** By name, with Room 2 before Room 10. */
  async all(): Promise<RoomView[]> {
    return (await this.database.rows(ROOMS)).sort((one, other) => BY_NAME.compare(one.name, other.name));
  }

  async view(roomId: string): Promise<RoomView> {
    return found(await this.database.row(ROOMS.where('id', '=', roomId)), 'Room');
  }

  add(fields: RoomBody & { id?: string }): Promise<RoomView> {
    return this.database.transaction(async () => {
      await this.refuseNamesake(fields.name);
      return this.save(this.em.create(Room, fields));
    });
  }

  /** A new name or address corrects the record: calendars follow it, and nobody is told. */
  change(roomId: string, { version, ...changes }: RoomChanges): Promise<RoomView> {
    return this.database.transaction(async () => {
      const room = await this.lock(roomId);
      countEdit(room, version, 'room');
      const fields = changedFields<Room>(room, changes);
      if (changes.name) await this.refuseNamesake(changes.name, roomId);
      if (fields.includes('name') || fields.includes('address')) {
        const coming = await this.store.lessons((eb) => eb('roomId', '=', roomId).and('endsAt', '>', this.clock.now()));
        await this.store.raiseSequence(coming.map(({ id }) => id));
      }
      return this.save(Object.assign(room, changes));
    });
  }

  remove(roomId: string): Promise<void> {
    return this.database.transaction(async () => {
      await this.em.nativeDelete(Room, await this.lock(roomId)).catch((error: unknown) => {
        if (!(error instanceof ForeignKeyConstraintViolationException)) throw error;
        throw conflict(
          'room_in_use',
          say(
            'This room has been used, so it can be archived but not deleted',
            '這個課室曾被使用，因此只可封存，不可刪除',
            '这个教室曾被使用，因此只能归档，不能删除',
          ),
        );
      });
      await this.outbox.record('room.changed', { roomId });
    });
  }

  /** For a class or a lesson that is newly given the room. */
  async refuseUnusable(roomId: string): Promise<void> {
    const room = await this.database.row(db.selectFrom('rooms').selectAll().where('id', '=', roomId).forKeyShare());
    if (!room) throw invalid({ roomId: say('Room not found', '找不到這個課室', '找不到这个教室') });
    if (!room.isActive)
      throw invalid({ roomId: say(`${room.name} is archived`, `${room.name}已封存`, `${room.name}已归档`) });
  }

  /** The rooms that one lesson could move to, each with what is in its way. */
  async choicesFor(lessonId: string): Promise<RoomChoice[]> {
    const own = db.selectFrom('lessons as l').innerJoin('classes as c', 'c.id', 'l.classId').select('c.roomId');
    const { roomId } = found(await this.database.row(own.where('l.id', '=', lessonId)), 'Lesson');
    const busy = await this.database.rows(rivalsOf(lessonId));
    return (await this.all())
      .filter(({ isActive }) => isActive)
      .map(({ id, name }) => ({
        roomId: id,
        name,
        isOwn: id === roomId,
        busyWith: busy.find(({ otherRoomId }) => otherRoomId === id)?.otherClassName ?? null,
      }));
  }

  private async lock(roomId: string): Promise<Room> {
    return found(await this.em.findOne(Room, roomId, { lockMode: LockMode.PESSIMISTIC_WRITE }), 'Room');
  }

  private async save(room: Room): Promise<RoomView> {
    await this.outbox.record('room.changed', { roomId: room.id });
    return this.view(room.id);
  }

  /** Two records of one room could be booked for two lessons at once. */
  private async refuseNamesake(name: string, ownId?: string): Promise<void> {
    await this.database.lock('room names');
    if (!(await this.all()).some((other) => other.id !== ownId && sameLabel(other.name, name))) return;
    throw conflict(
      'room_exists',
      say(`There is already a room called ${name}`, `已有名為「${name}」的課室`, `已有名为“${name}”的教室`),
      'name',
    );
  }
}
