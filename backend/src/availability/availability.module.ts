import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.ts';
import { ClassesModule } from '../classes/classes.module.ts';
import { Requests } from './requests/requests.ts';

@Module({ imports: [AuthModule, ClassesModule], providers: [Requests], exports: [Requests] })
export class AvailabilityModule {}
