import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Secret, TOTP } from 'otpauth';
import type { RecoveryCodes, TotpView } from '../../contract/logins.ts';
import { Clock } from '../../platform/clock.ts';
import { Database } from '../../platform/database/database.ts';
import { Outbox } from '../../platform/events/outbox.ts';
import { invalid, Problem, refusal } from '../../platform/http/problem.ts';
import type { Caller } from '../../platform/http/routes.ts';
import { RateLimits, type Counted } from '../../platform/rate-limits/rate-limits.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { hashToken } from '../../platform/tokens.ts';
import { User } from '../accounts/account.entities.ts';
import { Accounts } from '../accounts/accounts.ts';
import { Sessions } from '../sessions/sessions.ts';

const RECOVERY_CODES = 10;

/** As people type them: with spaces or dashes, in either case or width. */
function plain(typed: string): string {
  return typed.normalize('NFKC').replace(/[\s-]/g, '').toLowerCase();
}

function guessesAt(subject: string): Counted {
  return { wrongCodesByAccount: subject, wrongCodesByAccountDaily: subject };
}

/** 120 random bits, so a fast hash will do. */
function newRecoveryCode(): string {
  return new Secret({ buffer: Uint8Array.from(randomBytes(15)).buffer }).base32.toLowerCase().replace(/.{6}\B/g, '$&-');
}

/** Authenticator codes, and recovery codes for when the phone is lost. Each works once. */
@Injectable()
export class SecondFactors {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Every way in calls this, in the transaction that lets the person in. A mistake there leaves the code unused. */
  async check(userId: string, typed = '', whenWrong: Problem = invalid({ code: 'code_wrong' })): Promise<void> {
    const user = await this.accounts.lock(userId);
    const { secondFactor: factor } = user;
    if (!factor) return;
    const code = plain(typed);
    if (!code) throw new Problem(401, 'second_factor_required', 'second_factor_required');
    const step = this.stepOf(code, factor.secret);
    if (step !== undefined && step > factor.lastStep) {
      user.secondFactor = { ...factor, lastStep: step };
    } else if (factor.recoveryHashes.includes(hashToken(code))) {
      user.secondFactor = {
        ...factor,
        recoveryHashes: factor.recoveryHashes.filter((hash) => hash !== hashToken(code)),
      };
      await this.outbox.record('account.recovery_code_used', { userId });
    } else {
      throw whenWrong;
    }
  }

  /** Around whatever calls `check`, and outside its transaction. A guess counts unless it turns out right. */
  async limited<Result>(subject: string, code: string | undefined, attempt: () => Promise<Result>): Promise<Result> {
    if (!code) return attempt();
    await this.limits.count(guessesAt(subject));
    const result = await attempt();
    await this.limits.forgive(guessesAt(subject));
    return result;
  }

  /** An authenticator that is in use goes on working until the new one is confirmed. */
  begin(userId: string, code: string | undefined): Promise<TotpView> {
    return this.withCode(userId, code, async (user) => {
      if (!user.passwordHash) throw refusal('password_required');
      const totp = new TOTP({ issuer: (await this.settings.read()).brandName, label: user.email });
      user.pendingSecret = totp.secret.base32;
      return { uri: totp.toString() };
    });
  }

  /** Logins that gave no code end. */
  confirm(caller: Caller, code: string): Promise<RecoveryCodes> {
    const { userId } = caller;
    return this.limited(userId, code, () =>
      this.database.transaction(async () => {
        const user = await this.accounts.lock(userId);
        const { pendingSecret: secret } = user;
        const lastStep = secret ? this.stepOf(plain(code), secret) : undefined;
        if (!secret || lastStep === undefined) throw invalid({ code: 'code_wrong' });
        const recoveryCodes = Array.from({ length: RECOVERY_CODES }, newRecoveryCode);
        user.secondFactor = { secret, lastStep, recoveryHashes: recoveryCodes.map((each) => hashToken(plain(each))) };
        user.pendingSecret = null;
        await this.sessions.endOthers(caller);
        await this.outbox.record('account.second_factor_changed', { userId, isOn: true });
        return { recoveryCodes };
      }),
    );
  }

  turnOff(userId: string, code: string | undefined): Promise<void> {
    return this.withCode(userId, code, () => this.remove(userId));
  }

  /** With no code asked, for someone who has lost them all. */
  remove(userId: string): Promise<void> {
    return this.database.transaction(async () => {
      const user = await this.accounts.lock(userId);
      if (user.secondFactor) await this.outbox.record('account.second_factor_changed', { userId, isOn: false });
      Object.assign(user, { secondFactor: null, pendingSecret: null });
      await this.limits.startAfresh(guessesAt(userId));
    });
  }

  private withCode<Result>(
    userId: string,
    code: string | undefined,
    work: (user: User) => Promise<Result>,
  ): Promise<Result> {
    return this.limited(userId, code, () =>
      this.database.transaction(async () => {
        // Not a 401, which would log the browser out.
        if (!plain(code ?? '') && (await this.accounts.lock(userId)).secondFactor)
          throw invalid({ code: 'second_factor_required' });
        await this.check(userId, code);
        return work(await this.accounts.lock(userId));
      }),
    );
  }

  /** The half minute that a code is for, if that is now or next to it. */
  private stepOf(token: string, secret: string): number | undefined {
    if (!/^\d{6}$/.test(token)) return undefined;
    const [totp, timestamp] = [new TOTP({ secret }), this.clock.now().getTime()];
    const steps = totp.validate({ token, timestamp, window: 1 });
    return steps === null ? undefined : totp.counter({ timestamp }) + steps;
  }
}
