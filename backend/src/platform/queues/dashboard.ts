import { createBullBoard } from '@bull-board/api';
import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import { FastifyAdapter } from '@bull-board/fastify';
import type { Queue } from 'bullmq';
import type { FastifyInstance, onRequestAsyncHookHandler } from 'fastify';

export const DASHBOARD_PATH = '/admin/queues';

/** Nest's guards do not reach Bull Board, so `guard` runs as a hook on everything that it serves. */
export async function mountQueueDashboard(
  server: FastifyInstance,
  queues: Queue[],
  guard: onRequestAsyncHookHandler,
): Promise<void> {
  const serverAdapter = new FastifyAdapter().setBasePath(DASHBOARD_PATH);
  createBullBoard({
    queues: queues.map((queue) => new BullMQAdapter(queue)),
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Queues' } },
  });
  await server.register(
    async (dashboard) => {
      dashboard.addHook('onRequest', guard);
      // Its page asks another host for a font, which the content security policy would refuse.
      dashboard.addHook('onSend', async (_request, _reply, payload) =>
        typeof payload === 'string' ? payload.replace(/<link href="https:[^>]*>/, '') : payload,
      );
      await dashboard.register(serverAdapter.registerPlugin());
    },
    { prefix: DASHBOARD_PATH },
  );
}
