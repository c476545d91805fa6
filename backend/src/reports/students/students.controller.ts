import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { listOf, type List } from '../../contract/fields.ts';
import {
  studentDetailsSchema,
  studentSchema,
  studentStatisticsSchema,
  studentsQuery,
  type Student,
  type StudentDetails,
  type StudentStatistics,
  type StudentsQuery,
} from '../../contract/students.ts';
import { download } from '../../platform/http/files.ts';
import { Allow, Answers, AnswersFile, Id, Who, type Caller } from '../../platform/http/routes.ts';
import { FamilyData } from './family-data.ts';
import { StudentFigures } from './student-figures.ts';
import { Students } from './students.ts';

const JSON_FILE = 'application/json';

@Controller()
export class StudentsController {
  constructor(
    private readonly students: Students,
    private readonly figures: StudentFigures,
    private readonly familyData: FamilyData,
  ) {}

  @Get('admin/students')
  @Allow('desk')
  @Answers('Learners, with their classes and requests', listOf(studentSchema))
  list(@Query({ schema: studentsQuery }) query: StudentsQuery): Promise<List<Student>> {
    return this.students.list(query);
  }

  @Get('admin/students/statistics')
  @Allow('desk')
  @Answers("The students page's figures", studentStatisticsSchema)
  statistics(): Promise<StudentStatistics> {
    return this.figures.statistics();
  }

  @Get('admin/students/:id')
  @Allow('desk')
  @Answers('A learner, with their family, past classes and attendance', studentDetailsSchema)
  details(@Id() id: string): Promise<StudentDetails> {
    return this.students.details(id);
  }

  @Get('admin/accounts/:id/export')
  @Allow('admin')
  @AnswersFile('What is stored about a family', JSON_FILE)
  async exportFamily(@Id() id: string): Promise<StreamableFile> {
    return download('family-data.json', JSON_FILE, await this.familyData.of(id));
  }

  @Get('me/export')
  @Allow('signedIn')
  @AnswersFile("What is stored about the caller's family", JSON_FILE)
  async exportOwn(@Who() { userId }: Caller): Promise<StreamableFile> {
    return download('my-data.json', JSON_FILE, await this.familyData.of(userId));
  }
}
