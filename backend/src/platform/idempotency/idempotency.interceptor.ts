import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import {
  Injectable,
  SetMetadata,
  StreamableFile,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { lastValueFrom, of, type Observable } from 'rxjs';
import { worded } from '../../contract/wording.ts';
import { UPLOAD_RULE, readUpload, type Upload, type UploadRule } from '../http/files.ts';
import { invalid } from '../http/problem.ts';
import type { CalledRequest } from '../http/routes.ts';
import { StoredAnswers } from './stored-answers.ts';

const KEY_FORMAT = /^[!-~]{1,255}$/;
const BAD_KEY = worded(
  'Idempotency-Key must be 1 to 255 ASCII characters, without spaces',
  'Idempotency-Key 必須是 1 至 255 個 ASCII 字元，不含空格',
  'Idempotency-Key 必须是 1 至 255 个 ASCII 字符，不含空格',
);
const NEVER_STORED = 'neverStored';

/** For a POST whose answer holds a token, changes the cookie or is not JSON. It ignores `Idempotency-Key`. */
export function NeverStored(): MethodDecorator & ClassDecorator {
  return SetMetadata(NEVER_STORED, true);
}

function fingerprintOf({ caller, url, body }: CalledRequest, key: string, upload: Upload | undefined): string {
  return createHash('sha256')
    .update(JSON.stringify([caller?.userId, url, key, body, upload?.fields, upload?.file?.name]))
    .update(upload?.file?.bytes ?? '')
    .digest('base64url');
}

/** A POST that comes again with the same `Idempotency-Key` gets its first answer, and does nothing. */
@Injectable()
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly answers: StoredAnswers,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const request = context.switchToHttp().getRequest<CalledRequest & { query: { dryRun?: string } }>();
    const key = request.headers['idempotency-key'];
    if (key === undefined || request.method !== 'POST' || request.query.dryRun === 'true') return next.handle();
    if (this.reflector.getAllAndOverride(NEVER_STORED, [context.getHandler(), context.getClass()]))
      return next.handle();
    if (typeof key !== 'string' || !KEY_FORMAT.test(key)) throw invalid({ 'Idempotency-Key': BAD_KEY });

    // Before the transaction, so that a slow upload holds no connection.
    const rule = this.reflector.get<UploadRule | undefined>(UPLOAD_RULE, context.getHandler());
    const upload = rule && (await readUpload(request, rule));

    const reply = context.switchToHttp().getResponse<FastifyReply>();
    const { status, body } = await this.answers.once(fingerprintOf(request, key, upload), request.caller, async () => {
      const result: unknown = await lastValueFrom(next.handle());
      const json = result instanceof StreamableFile ? await text(result.getStream()) : JSON.stringify(result);
      return { status: reply.statusCode, body: json };
    });
    reply.status(status).type(status < 300 ? 'application/json' : 'application/problem+json');
    return of(body);
  }
}
