import {
  Injectable,
  StreamableFile,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { mergeMap, type Observable } from 'rxjs';
import { Outbox } from '../../platform/events/outbox.ts';

declare module '../../platform/events/events.ts' {
  interface EventPayloads {
    /** `id` is that of the record in the route. */
    'file.exported': { route: string; id?: string };
  }
}

/** Every file that staff download is in the audit trail, whichever route gives it. */
@Injectable()
export class ExportsRecorder implements NestInterceptor {
  constructor(private readonly outbox: Outbox) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const { routeOptions, params } = context.switchToHttp().getRequest<FastifyRequest<{ Params: { id?: string } }>>();
    const route = routeOptions.url?.match(/^\/api\/admin\/(.+)/)?.[1];
    if (!route) return next.handle();
    return next.handle().pipe(
      mergeMap(async (answer: unknown) => {
        if (answer instanceof StreamableFile && answer.options.disposition)
          await this.outbox.record('file.exported', { route, id: params.id });
        return answer;
      }),
    );
  }
}
