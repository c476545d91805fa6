import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { DONE, doneSchema, listOf, pageQuery, type Done, type List, type PageQuery } from '../../contract/fields.ts';
import {
  roomBody,
  roomChanges,
  roomSchema,
  type RoomBody,
  type RoomChanges,
  type RoomView,
} from '../../contract/rooms.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Rooms } from './rooms.ts';

@Controller('admin/rooms')
@Allow('admin')
export class RoomsController {
  constructor(private readonly rooms: Rooms) {}

  @Get()
  @Allow('desk')
  @Answers('All rooms, by name', listOf(roomSchema))
  async list(@Query({ schema: pageQuery }) { limit, offset }: PageQuery): Promise<List<RoomView>> {
    const rooms = await this.rooms.all();
    return { items: rooms.slice(offset, offset + limit), total: rooms.length };
  }

  @Get(':id')
  @Allow('desk')
  @Answers('One room', roomSchema)
  view(@Id() id: string): Promise<RoomView> {
    return this.rooms.view(id);
  }

  @Post()
  @Answers('Add a room', roomSchema, 201)
  add(@Body({ schema: roomBody }) body: RoomBody): Promise<RoomView> {
    return this.rooms.add(body);
  }

  @Patch(':id')
  @Answers('Change, archive or activate a room', roomSchema)
  change(@Id() id: string, @Body({ schema: roomChanges }) changes: RoomChanges): Promise<RoomView> {
    return this.rooms.change(id, changes);
  }

  @Delete(':id')
  @Answers('Delete a room that was never used', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.rooms.remove(id);
    return DONE;
  }
}
