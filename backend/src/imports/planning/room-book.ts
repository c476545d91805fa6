import { sameLabel } from '../../platform/names.ts';
import { ONLINE } from '../cells/choices.ts';
import { RowError } from '../cells/text.ts';
import { refuseGarbled } from './names.ts';
import { newId, type KnownRoom } from './school.ts';
import type { Verdict } from './verdict.ts';

const MOST_NEW_ROOMS = 200;

/** Finds rooms by name, and adds one that is missing. */
export class RoomBook {
  readonly added: KnownRoom[] = [];
  private readonly byText = new Map<string, KnownRoom>();
  private readonly rooms: KnownRoom[];

  constructor(rooms: KnownRoom[]) {
    this.rooms = [...rooms];
  }

  /** As the school writes it, so that two spellings compare equal. */
  nameOf(text: string): string {
    return this.known(text)?.name ?? text;
  }

  /** For a new class. Nothing for one that is online. */
  find(text: string, verdict: Verdict): KnownRoom | undefined {
    if (text === ONLINE) return undefined;
    const room = this.known(text) ?? this.add(text, verdict);
    if (room.isActive) return room;
    throw new RowError(`Room: ${room.name} is archived.`, `課室：${room.name}已封存。`, `教室：${room.name}已归档。`);
  }

  private known(text: string): KnownRoom | undefined {
    const room = this.byText.get(text) ?? this.rooms.find(({ name }) => sameLabel(name, text));
    if (room) this.byText.set(text, room);
    return room;
  }

  private add(name: string, verdict: Verdict): KnownRoom {
    refuseGarbled('room', name);
    if (this.added.length >= MOST_NEW_ROOMS) {
      throw new RowError(
        `Room: one file adds ${MOST_NEW_ROOMS} rooms at most.`,
        `課室：每個檔案最多新增 ${MOST_NEW_ROOMS} 個課室。`,
        `教室：每个文件最多添加 ${MOST_NEW_ROOMS} 个教室。`,
      );
    }
    const room = { id: newId(), name, isActive: true };
    for (const list of [this.rooms, this.added]) list.push(room);
    verdict.changes.push('room_added');
    return room;
  }
}
