import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '../../contract/limits.ts';
import { worded } from '../../contract/wording.ts';
import { isDatabaseUnavailable } from '../database/errors.ts';
import { log } from '../logger.ts';
import { inScope } from '../scope.ts';
import { localeOf } from './language.ts';
import { Problem } from './problem.ts';

const KILOBYTES = LIMITS.bodyBytes / 1024;
const TOO_LARGE = worded(
  `The request is over ${KILOBYTES} kB`,
  `傳送的內容超過 ${KILOBYTES} kB`,
  `发送的内容超过 ${KILOBYTES} kB`,
);
const INTERNAL_ERROR = worded('An error occurred. Please try again.', '發生錯誤，請再試一次。', '发生错误，请重试。');

function statusOf(error: unknown): number | undefined {
  return error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
}

function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = statusOf(error) ?? 500;
  if (status === 413) return new Problem(413, 'body_too_large', TOO_LARGE);
  if (status >= 400 && status < 500) {
    const code = (STATUS_CODES[status] ?? 'Bad Request').toLowerCase().replaceAll(' ', '_');
    return new Problem(status, code, (error as Error).message);
  }
  if (isDatabaseUnavailable(error)) {
    log.warn({ err: error }, 'database unavailable');
    return new Problem(503, 'unavailable', 'unavailable', { retryAfterSeconds: 5 });
  }
  log.error({ err: error }, 'request failed');
  return new Problem(500, 'internal_error', INTERNAL_ERROR);
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const problem = problemFor(error);
  const { retryAfterSeconds } = problem.options;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  reply.removeHeader('content-disposition');
  // A request can be refused before it has a scope of its own.
  const body = inScope({ locale: localeOf(reply.request) }, () => JSON.stringify(problem));
  reply.status(problem.status).type('application/problem+json').send(body);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
