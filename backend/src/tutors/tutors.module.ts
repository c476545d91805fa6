import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthModule } from '../auth/auth.module.ts';
import { ApplicationsController } from './applications/applications.controller.ts';
import { Applications } from './applications/applications.ts';
import { TutorLogins } from './tutor-logins.ts';
import { TutorGuard } from './tutor.guard.ts';
import { TutorsController } from './tutors.controller.ts';
import { Tutors } from './tutors.ts';

@Module({
  imports: [AuthModule],
  controllers: [TutorsController, ApplicationsController],
  providers: [Tutors, TutorLogins, Applications, { provide: APP_GUARD, useClass: TutorGuard }],
  exports: [Tutors, TutorLogins, Applications],
})
export class TutorsModule {}
