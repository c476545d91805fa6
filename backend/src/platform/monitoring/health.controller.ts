import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { healthSchema, type HealthView } from '../../contract/health.ts';
import { Problem } from '../http/problem.ts';
import { Allow, Answers } from '../http/routes.ts';
import { Health } from './health.ts';

@ApiTags('Health')
@Allow('anyone')
@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get()
  @Answers('Readiness: 200 while bookings can be taken, and otherwise 503', healthSchema)
  async ready(): Promise<HealthView> {
    if (await this.health.canTakeBookings()) return { status: 'ok' };
    throw new Problem(503, 'unavailable', 'unavailable', { retryAfterSeconds: 5 });
  }

  @Get('live')
  @Answers('Liveness: 200 while the process answers at all', healthSchema)
  live(): HealthView {
    return { status: 'ok' };
  }
}
