import { Body, Controller, Delete, Patch, Post } from '@nestjs/common';
import {
  levelBody,
  levelChanges,
  levelSchema,
  type LevelBody,
  type LevelChanges,
  type LevelView,
} from '../../contract/class-types.ts';
import { DONE, doneSchema, type Done } from '../../contract/fields.ts';
import { Allow, Answers, Id } from '../../platform/http/routes.ts';
import { Levels } from './levels.ts';

@Controller('admin')
@Allow('admin')
export class LevelsController {
  constructor(private readonly levels: Levels) {}

  @Post('class-types/:id/levels')
  @Answers("Add one of the school's own levels to a class type, as its highest", levelSchema, 201)
  add(@Id() classTypeId: string, @Body({ schema: levelBody }) body: LevelBody): Promise<LevelView> {
    return this.levels.add(classTypeId, body);
  }

  @Patch('levels/:id')
  @Answers('Rename or reorder a level, or change its age bands', levelSchema)
  change(@Id() id: string, @Body({ schema: levelChanges }) changes: LevelChanges): Promise<LevelView> {
    return this.levels.change(id, changes);
  }

  @Delete('levels/:id')
  @Answers('Delete a level that no live class or open request has', doneSchema)
  async remove(@Id() id: string): Promise<Done> {
    await this.levels.remove(id);
    return DONE;
  }
}
