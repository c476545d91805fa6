import { createParamDecorator, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Database } from '../platform/database/database.ts';
import { forbidden } from '../platform/http/problem.ts';
import { type Access, ACCESS, type CalledRequest } from '../platform/http/routes.ts';
import { db } from './tables.ts';

type TutorRequest = CalledRequest & { tutorId?: string };

/** The caller's own, on a route that allows `tutor`. */
export const OwnTutorId = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<TutorRequest>().tutorId,
);

/** Runs after `AccessGuard`, which finds the caller. */
@Injectable()
export class TutorGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly database: Database,
  ) {}

  canActivate(context: ExecutionContext): boolean | Promise<boolean> {
    const access = this.reflector.getAllAndOverride<Access>(ACCESS, [context.getHandler(), context.getClass()]);
    return access !== 'tutor' || this.admit(context.switchToHttp().getRequest<TutorRequest>());
  }

  private async admit(request: TutorRequest): Promise<boolean> {
    const active = db.selectFrom('tutors').select('id').where('isActive', '=', true);
    const tutor = await this.database.row(active.where('userId', '=', request.caller?.userId ?? null));
    if (!tutor) throw forbidden();
    request.tutorId = tutor.id;
    return true;
  }
}
