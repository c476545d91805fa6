import { Module } from '@nestjs/common';
import { LessonPlanner } from './lesson-planner.ts';
import { LessonStore } from './lesson-store.ts';

@Module({ providers: [LessonPlanner, LessonStore], exports: [LessonPlanner, LessonStore] })
export class LessonsModule {}
