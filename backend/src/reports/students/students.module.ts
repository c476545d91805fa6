import { Module } from '@nestjs/common';
import { AuthModule } from '../../auth/auth.module.ts';
import { FamilyData } from './family-data.ts';
import { StudentsController } from './students.controller.ts';
import { Students } from './students.ts';
import { Tallies } from './tallies.ts';

@Module({
  imports: [AuthModule],
  controllers: [StudentsController],
  providers: [FamilyData, Students, Tallies],
})
export class StudentsModule {}
