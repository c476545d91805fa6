import { Injectable } from '@nestjs/common';
import { ClassLists } from '../../classes/lists/class-lists.ts';
import { Rooms } from '../../classes/timetable/rooms.ts';
import type { List } from '../../contract/fields.ts';
import type { RoomWeek, TimetableQuery } from '../../contract/reports.ts';
import { Database } from '../../platform/database/database.ts';
import { nameMatcher } from '../../platform/names.ts';
import { db } from '../tables.ts';

const ONLINE = { id: null, name: null, capacity: null };

@Injectable()
export class RoomTimetable {
  constructor(
    private readonly database: Database,
    private readonly classes: ClassLists,
    private readonly rooms: Rooms,
  ) {}

  /** A page of rooms by name, and then a row for the online classes. */
  async list({ q, limit, offset }: TimetableQuery): Promise<List<RoomWeek>> {
    const rooms = (await this.rooms.all()).filter(({ isActive, classCount }) => isActive || classCount > 0);
    const live = await this.database.rows(
      db.selectFrom('classes').select(['id', 'roomId']).where('endedAt', 'is', null),
    );

    const matches = nameMatcher(q ?? '');
    const everywhere = live.some(({ roomId }) => !roomId) ? [...rooms, ONLINE] : rooms;
    const chosen = q ? rooms.filter(({ name }) => matches(name)) : everywhere;
    const page = chosen.slice(offset, offset + limit);
    const shown = live.filter(({ roomId }) => page.some(({ id }) => id === roomId));
    const byRoom = Map.groupBy(await this.classes.some(shown.map(({ id }) => id)), ({ roomId }) => roomId);

    const items = page.map(({ id, name, capacity }) => ({
      id: id ?? 'online',
      roomId: id,
      roomName: name,
      capacity,
      classes: byRoom.get(id) ?? [],
    }));
    return { items, total: chosen.length };
  }
}
