import { Controller, Get, type StreamableFile } from '@nestjs/common';
import { CSV_TYPE } from '../../platform/http/csv.ts';
import { Allow, AnswersFile, Id } from '../../platform/http/routes.ts';
import { Exports } from './exports.ts';

@Controller('admin')
@Allow('admin')
export class ExportsController {
  constructor(private readonly exports: Exports) {}

  @Get('imports/template.csv')
  @AnswersFile('A file to fill in, with three made-up rows', CSV_TYPE)
  template(): StreamableFile {
    return this.exports.template();
  }

  @Get('students.csv')
  @AnswersFile('Every learner, with their seats and open requests', CSV_TYPE)
  students(): Promise<StreamableFile> {
    return this.exports.students();
  }

  @Get('classes.csv')
  @AnswersFile('Every class that has not ended', CSV_TYPE)
  classes(): Promise<StreamableFile> {
    return this.exports.classes();
  }

  @Get('classes/:id/members.csv')
  @AnswersFile('The roster of a class', CSV_TYPE)
  members(@Id() id: string): Promise<StreamableFile> {
    return this.exports.members(id);
  }
}
