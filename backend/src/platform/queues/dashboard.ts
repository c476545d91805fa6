import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import type { Queue } from 'bullmq';
import type { FastifyInstance, FastifyReply, FastifyRequest, onRequestAsyncHookHandler } from 'fastify';
import type { Outbox } from '../events/outbox.ts';
import type { CalledRequest } from '../http/routes.ts';
import { log } from '../logger.ts';
import { currentScope, inScope } from '../scope.ts';

export const DASHBOARD_PATH = '/admin/queues';

/** The last words of Bull Board's routes that run a job again or sooner, or pause. The rest add, edit or erase. */
const OPEN_TO_OPS = /\/(retry|retry\/:queueStatus|promote|run|pause|resume|log-out)$/;

export interface Dashboard {
  queues: Queue[];
  outbox: Outbox;
  /** Nest's guards do not reach Bull Board, so this runs as a hook on everything that it serves. */
  guard: onRequestAsyncHookHandler;
  logOut(request: CalledRequest, reply: FastifyReply): Promise<unknown>;
}

function recordingPauses(queue: Queue, outbox: Outbox): BullMQAdapter {
  async function record(name: 'queue.paused' | 'queue.resumed'): Promise<void> {
    log.warn({ queue: queue.name, userId: currentScope()?.actorId }, name.replace('.', ' '));
    await outbox.record(name, { queue: queue.name });
  }
  return Object.assign(new BullMQAdapter(queue), {
    pause: () => queue.pause().then(() => record('queue.paused')),
    resume: () => queue.resume().then(() => record('queue.resumed')),
  });
}

function mayDo({ method, routeOptions, caller }: CalledRequest): boolean {
  return caller?.role === 'admin' || ['GET', 'HEAD'].includes(method) || OPEN_TO_OPS.test(routeOptions.url ?? '');
}

/** Bull Board has no way out of its own. It picks its language in the browser, so these words carry theirs along. */
function withWaysOut(page: string, { caller }: CalledRequest): string {
  const button = 'padding:10px 14px;border:0;border-radius:6px;background:#14594b;color:#fff;font:14px sans-serif';
  const waysOut = `
    <form method="post" action="${DASHBOARD_PATH}/log-out" style="position:fixed;right:16px;bottom:16px;z-index:10;display:flex;gap:8px">
      <a href="${caller?.role === 'admin' ? '/admin' : '/'}" style="${button};text-decoration:none">Back 返回</a>
      <button style="${button};cursor:pointer">Logout 登出</button>
    </form>`;
  // Its page also asks another host for a font, which the content security policy would refuse.
  return page.replace(/<link href="https:[^>]*>/, '').replace('</body>', `${waysOut}</body>`);
}

export async function mountQueueDashboard(
  server: FastifyInstance,
  { queues, outbox, guard, logOut }: Dashboard,
): Promise<void> {
  const serverAdapter = new FastifyAdapter().setBasePath(DASHBOARD_PATH);
  createBullBoard({
    queues: queues.map((queue) => recordingPauses(queue, outbox)),
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Queues' } },
  });
  await server.register(
    async (dashboard) => {
      dashboard.addHook('onRequest', guard);
      dashboard.addHook('preHandler', (request: CalledRequest, reply, next) => {
        if (mayDo(request)) return inScope({ ...currentScope(), actorId: request.caller?.userId }, next);
        // In the shape that Bull Board shows to its user.
        reply.status(403).send({ error: 'Only an admin can add, edit or erase jobs 只限管理員' });
      });
      dashboard.addHook('onSend', async (request: FastifyRequest, _reply, payload) =>
        typeof payload === 'string' && payload.startsWith('<!DOCTYPE') ? withWaysOut(payload, request) : payload,
      );
      dashboard.post('/log-out', logOut);
      await dashboard.register(serverAdapter.registerPlugin());
    },
    { prefix: DASHBOARD_PATH },
  );
}
