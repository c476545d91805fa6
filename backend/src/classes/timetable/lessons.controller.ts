import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { dryRunQuery, type DryRunQuery, type List, listOf, whole } from '../../contract/fields.ts';
import {
  type AdminLesson,
  adminLessonSchema,
  cancelLessonBody,
  type CancelLessonBody,
  lessonNoteBody,
  type LessonNoteBody,
  type LessonOutcome,
  lessonOutcomeSchema,
  lessonRoomBody,
  type LessonRoomBody,
  lessonsQuery,
  type LessonsQuery,
  lessonTimeBody,
  type LessonTimeBody,
  makeUpBody,
  type MakeUpBody,
  type RoomChoice,
  roomChoiceSchema,
  type Substitute,
  substituteBody,
  type SubstituteBody,
  substituteSchema,
} from '../../contract/lessons.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Gate } from '../gate/gate.ts';
import { LessonLists } from '../lists/lesson-lists.ts';
import { Lessons, type RevisedLesson } from './lessons.ts';
import { Rooms } from './rooms.ts';
import { Substitutes } from './substitutes.ts';

@Controller('admin')
@Allow('desk')
export class LessonsController {
  constructor(
    private readonly gate: Gate,
    private readonly lessons: Lessons,
    private readonly lists: LessonLists,
    private readonly substitutes: Substitutes,
    private readonly rooms: Rooms,
  ) {}

  @Get('lessons')
  @Answers('Lessons by their start, cancelled ones included', listOf(adminLessonSchema))
  list(@Query({ schema: lessonsQuery }) query: LessonsQuery): Promise<List<AdminLesson>> {
    return this.lists.list(query);
  }

  @Get('lessons/:id')
  @Answers('One lesson', adminLessonSchema)
  one(@Id() id: string): Promise<AdminLesson> {
    return this.lists.one(id);
  }

  @Get('lessons/:id/substitutes')
  @Answers('The tutors who could take a lesson, the free ones first', listOf(substituteSchema))
  async whoIsFree(@Id() id: string): Promise<List<Substitute>> {
    return whole(await this.substitutes.of(id));
  }

  @Get('lessons/:id/rooms')
  @Answers('The rooms that a lesson could be in, and what has each at its time', listOf(roomChoiceSchema))
  async whereIsFree(@Id() id: string): Promise<List<RoomChoice>> {
    return whole(await this.rooms.choicesFor(id));
  }

  @Post('lessons/:id/cancel')
  @Answers('Cancel one lesson', lessonOutcomeSchema)
  cancel(
    @Id() id: string,
    @Body({ schema: cancelLessonBody }) body: CancelLessonBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.cancel(id, body));
  }

  @Post('lessons/:id/restore')
  @Answers('Hold a cancelled lesson after all, even in a closure', lessonOutcomeSchema)
  restore(
    @Id() id: string,
    @Body({ schema: lessonNoteBody }) body: LessonNoteBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.restore(id, body));
  }

  @Post('lessons/:id/move')
  @Answers('Move one lesson; a cancelled one then takes place', lessonOutcomeSchema)
  move(
    @Id() id: string,
    @Body({ schema: lessonTimeBody }) body: LessonTimeBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.move(id, body));
  }

  @Post('lessons/:id/substitute')
  @Answers("Hand one lesson to another tutor, or back to the class's own", lessonOutcomeSchema)
  substitute(
    @Id() id: string,
    @Body({ schema: substituteBody }) body: SubstituteBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.substitute(id, body));
  }

  @Post('lessons/:id/room')
  @Answers('Hold one lesson in another room, or online', lessonOutcomeSchema)
  changeRoom(
    @Id() id: string,
    @Body({ schema: lessonRoomBody }) body: LessonRoomBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.changeRoom(id, body));
  }

  @Post('classes/:id/lessons')
  @Answers('Add a make-up lesson', lessonOutcomeSchema, 201)
  addMakeUp(
    @Id() classId: string,
    @Body({ schema: makeUpBody }) body: MakeUpBody,
    @Query({ schema: dryRunQuery }) { dryRun }: DryRunQuery,
  ): Promise<LessonOutcome> {
    return this.act(dryRun, () => this.lessons.addMakeUp(classId, body));
  }

  private async act(dryRun: boolean | undefined, work: () => Promise<RevisedLesson>): Promise<LessonOutcome> {
    const outcome = await this.gate.act(dryRun, async () => {
      const { lessonId, heldDespite } = await work();
      return { lesson: await this.lists.one(lessonId), heldDespite };
    });
    return { ...outcome, audience: outcome.effects.audience };
  }
}
