import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ROLES, type Role } from '../contract/choices.ts';
import { UNATTENDED_HEADER } from '../contract/unattended.ts';
import { conflict, forbidden, Problem } from '../platform/http/problem.ts';
import { ACCESS, type Access, type CalledRequest, type Caller } from '../platform/http/routes.ts';
import { currentScope } from '../platform/scope.ts';
import { Settings } from '../platform/settings/settings.ts';
import { say } from '../platform/wording.ts';
import { SessionCookie } from './sessions/session-cookie.ts';
import { Sessions } from './sessions/sessions.ts';

const ROLES_ALLOWED: Record<Access, readonly Role[]> = {
  anyone: ROLES,
  signedIn: ROLES,
  // A tutor's login is no role. `TutorGuard` goes on from here.
  tutor: ROLES,
  staff: ['admin', 'ops'],
  desk: ['admin', 'desk'],
  admin: ['admin'],
};

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly sessions: Sessions,
    private readonly cookie: SessionCookie,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.getAllAndOverride<Access | undefined>(ACCESS, [
      context.getHandler(),
      context.getClass(),
    ]);
    await this.admit(context.switchToHttp().getRequest<CalledRequest>(), access);
    return true;
  }

  /** Finds who is calling, and throws unless `access` lets them in. */
  async admit(request: CalledRequest, access: Access | undefined): Promise<void> {
    const caller = await this.callerOf(request);
    if (!caller) {
      if (access === 'anyone') return;
      throw new Problem(401, 'login_required', say('Please log in', '請先登入', '请先登录'));
    }
    if (!access || !ROLES_ALLOWED[access].includes(caller.role))
      throw caller.lacksSecondFactor
        ? new Problem(403, 'second_factor_setup_required', 'second_factor_setup_required')
        : forbidden();
    const shown = request.headers['hoiban-account'];
    if (shown && shown !== caller.userId) {
      const sentence = say(
        'Another account has logged in since this page was opened',
        '開啟此頁面後，已有另一個帳戶登入',
        '打开此页面后，已有另一个账户登录',
      );
      throw conflict('account_switched', sentence);
    }
    request.caller = caller;
    const scope = currentScope();
    if (scope) scope.actorId = caller.userId;
  }

  /** Staff who lack a second factor that the school requires are anyone else until they have one. */
  private async callerOf(request: CalledRequest): Promise<(Caller & { lacksSecondFactor: boolean }) | undefined> {
    const sessionToken = this.cookie.read(request);
    const session = sessionToken && (await this.sessions.withToken(sessionToken));
    if (!sessionToken || !session) return undefined;
    const { userId, learnerId, sessionHash, role, hasSecondFactor } = session;
    if (!request.headers[UNATTENDED_HEADER]) await this.sessions.noteUse(session);
    const lacksSecondFactor =
      role !== 'student' && !hasSecondFactor && (await this.settings.read()).requireSecondFactor;
    return {
      userId,
      learnerId,
      sessionHash,
      sessionToken,
      role: lacksSecondFactor ? 'student' : role,
      lacksSecondFactor,
    };
  }
}
