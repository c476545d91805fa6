import { Module } from '@nestjs/common';
import { LessonPlanner } from './lesson-planner.ts';

@Module({ providers: [LessonPlanner], exports: [LessonPlanner] })
export class LessonsModule {}
