import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { TROUBLES, healthSchema, type HealthView } from '../../contract/health.ts';
import { Problem } from '../http/problem.ts';
import { Allow, Answers } from '../http/routes.ts';
import { Health } from './health.ts';
import { Troubles } from './troubles.ts';

@ApiTags('Health')
@Allow('anyone')
@Controller('health')
export class HealthController {
  constructor(
    private readonly health: Health,
    private readonly troubles: Troubles,
  ) {}

  @Get()
  @Answers('Readiness: 200 while bookings can be taken, and otherwise 503', healthSchema)
  async ready(): Promise<HealthView> {
    if (!(await this.health.canTakeBookings()))
      throw new Problem(503, 'unavailable', 'unavailable', { retryAfterSeconds: 5 });
    const counts = await this.troubles.counts();
    const troubles = TROUBLES.filter((kind) => counts[kind] > 0);
    return { status: 'ok', ...(troubles.length > 0 && { troubles }) };
  }

  @Get('live')
  @Answers('Liveness: 200 while the process answers at all', healthSchema)
  live(): HealthView {
    return { status: 'ok' };
  }
}
