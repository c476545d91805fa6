import { Module } from '@nestjs/common';
import { ImportedFamilies } from '../auth/families/imported-families.ts';
import { AuthModule } from '../auth/auth.module.ts';
import { AvailabilityModule } from '../availability/availability.module.ts';
import { BillingModule } from '../billing/billing.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { ImportedTutors } from '../tutors/imported-tutors.ts';
import { ExportsController } from './exports/exports.controller.ts';
import { Exports } from './exports/exports.ts';
import { ImportsController } from './imports.controller.ts';
import { Imports } from './imports.ts';
import { MoneyFilesController } from './money/money-files.controller.ts';
import { MoneyFiles } from './money/money-files.ts';
import { PlanStore } from './plan-store.ts';
import { SchoolReader } from './school-reader.ts';

@Module({
  imports: [AuthModule, ClassesModule, AvailabilityModule, BillingModule],
  controllers: [ImportsController, ExportsController, MoneyFilesController],
  providers: [Exports, ImportedFamilies, ImportedTutors, Imports, MoneyFiles, PlanStore, SchoolReader],
})
export class ImportsModule {}
