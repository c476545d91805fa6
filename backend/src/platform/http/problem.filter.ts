import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LIMITS } from '../../contract/limits.ts';
import { isDatabaseUnavailable } from '../database/errors.ts';
import { log } from '../logger.ts';
import { Problem } from './problem.ts';

function statusOf(error: unknown): number | undefined {
  return error instanceof HttpException ? error.getStatus() : (error as { statusCode?: number } | null)?.statusCode;
}

function problemFor(error: unknown): Problem {
  if (error instanceof Problem) return error;
  const status = statusOf(error) ?? 500;
  if (status === 413) return new Problem(413, 'body_too_large', `The request is over ${LIMITS.bodyBytes / 1024} kB`);
  if (status >= 400 && status < 500) {
    const code = (STATUS_CODES[status] ?? 'Bad Request').toLowerCase().replaceAll(' ', '_');
    return new Problem(status, code, (error as Error).message);
  }
  if (isDatabaseUnavailable(error)) {
    log.warn({ err: error }, 'database unavailable');
    return new Problem(503, 'unavailable', 'unavailable', { retryAfterSeconds: 5 });
  }
  log.error({ err: error }, 'request failed');
  return new Problem(500, 'internal_error', 'An error occurred. Please try again.');
}

export function sendProblem(reply: FastifyReply, error: unknown): void {
  const problem = problemFor(error);
  const { retryAfterSeconds } = problem.options;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  reply.removeHeader('content-disposition');
  reply.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(host.switchToHttp().getResponse<FastifyReply>(), error);
  }
}
