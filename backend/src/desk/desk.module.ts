import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { ReportsModule } from '../reports/reports.module.ts';
import { GroupSeatsController } from './group-seats.controller.ts';
import { MergesController } from './merges.controller.ts';
import { Merges } from './merges.ts';
import { WalkInsController } from './walk-ins.controller.ts';
import { WalkIns } from './walk-ins.ts';

@Module({
  imports: [AuthModule, ClassesModule, ReportsModule],
  controllers: [GroupSeatsController, MergesController, WalkInsController],
  providers: [Merges, WalkIns],
})
export class DeskModule {}
