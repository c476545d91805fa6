import { Module } from '@nestjs/common';
import { ApplicationsController } from './applications/applications.controller.ts';
import { Applications } from './applications/applications.ts';
import { TutorsController } from './tutors.controller.ts';
import { Tutors } from './tutors.ts';

@Module({
  controllers: [TutorsController, ApplicationsController],
  providers: [Tutors, Applications],
  exports: [Tutors, Applications],
})
export class TutorsModule {}
