/** Decorators that every controller uses. */
import {
  HttpCode,
  Param,
  SetMetadata,
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiCookieAuth, ApiExtension, ApiOperation, ApiResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Role } from '../../contract/choices.ts';
import { id } from '../../contract/fields.ts';
import { problemSchema } from '../../contract/problem.ts';
import { notFound } from './problem.ts';

/** `desk` is admins and the desk, and `staff` admins and ops. A route that declares nothing is open to nobody. */
export type Access = 'anyone' | 'signedIn' | 'tutor' | 'desk' | 'staff' | 'admin';
export const ACCESS = 'access';

export interface Caller {
  userId: string;
  role: Role;
  /** The account holder's own learner. */
  learnerId: string;
  sessionHash: string;
  /** The cookie's value, which is stored nowhere. */
  sessionToken: string;
}

export type CalledRequest = FastifyRequest & { caller?: Caller };

/** For a route, or for all of a controller's. */
export function Allow(access: Access): MethodDecorator & ClassDecorator {
  return applyDecorators(
    SetMetadata(ACCESS, access),
    ApiExtension('x-access', access),
    ...(access === 'anyone' ? [] : [ApiCookieAuth()]),
  );
}

/** The `Caller`; on a route that allows anyone, undefined for a visitor. */
export const Who = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<CalledRequest>().caller,
);

/** An id in the path. One that is malformed names no record. */
export function Id(name = 'id'): ParameterDecorator {
  return Param(name, {
    transform(text: string): string {
      const parsed = id.safeParse(text);
      if (!parsed.success) throw notFound('Record');
      return parsed.data;
    },
  });
}

const Refusals = ApiResponse({ status: 'default', description: 'Problem details', standardSchema: problemSchema });

/** Documents a route and sets its status: the first given, or 200. The generated client takes its types from this. */
export function Answers(summary: string, schema: z.ZodType, ...statuses: number[]): MethodDecorator {
  const [usual = 200, ...others] = statuses;
  return applyDecorators(
    ApiOperation({ summary }),
    HttpCode(usual),
    ...[usual, ...others].map((status) => ApiResponse({ status, description: summary, standardSchema: schema })),
    Refusals,
  );
}

/** For a route that returns `download(…)`. */
export function AnswersFile(summary: string, mediaType: string): MethodDecorator {
  const content = { [mediaType]: { schema: { type: 'string', format: 'binary' } } };
  return applyDecorators(
    ApiOperation({ summary }),
    ApiResponse({ status: 200, description: summary, content }),
    Refusals,
  );
}
