/**
 * The floor: bare Fastify and pg, reading and writing the same rows as the product with durable commits. It has no
 * framework, ORM, validation, logging or security headers, and a join is one pipelined round trip after the cookie's.
 */
import { hash } from 'node:crypto';
import Fastify from 'fastify';
import { Pool, types } from 'pg';
import { scheduleOf } from '../../../backend/src/contract/week.ts';
import { CALLER, CLAIM, CLASS_LIST, HEATMAP, LOCK } from './statements.ts';

const { databaseUrl, subscribers } = JSON.parse(process.argv[2]);
const subscribersJson = JSON.stringify(subscribers);
types.setTypeParser(types.builtins.DATE, String);
const pool = new Pool({ connectionString: databaseUrl, max: 20, idleTimeoutMillis: 60_000, pipeline: true });
const server = Fastify();

async function callerOf({ headers }) {
  const token = headers.cookie.slice(headers.cookie.indexOf('=') + 1);
  return (await pool.query({ ...CALLER, values: [hash('sha256', token, 'base64url')] })).rows[0];
}

server.post('/api/classes/:id/enrollments', async (request, reply) => {
  const { userId, learnerId } = await callerOf(request);
  const pair = [request.params.id, learnerId];
  const connection = await pool.connect();
  const [, , claimed] = await Promise.all([
    connection.query('begin'),
    connection.query({ ...LOCK, values: pair }),
    connection.query({
      ...CLAIM,
      values: [...pair, userId, request.body.waitlist ?? false, subscribersJson, request.id],
    }),
    connection.query('commit'),
  ]).finally(() => connection.release());
  reply.status(claimed.rowCount ? 201 : 409);
  return claimed.rows[0] ?? {};
});

server.get('/api/classes', async (request) => {
  const { userId } = await callerOf(request);
  const { rows } = await pool.query({ ...CLASS_LIST, values: [userId, request.query.limit] });
  const { total } = rows[0];
  for (const row of rows) {
    Object.assign(row, scheduleOf(row));
    row.total = undefined;
  }
  return { items: rows, total };
});

server.get('/api/class-types/:id/heatmap', async (request) => {
  await callerOf(request);
  const { rows } = await pool.query({ ...HEATMAP, values: [request.params.id] });
  return rows[0];
});

process.send!({ origin: await server.listen({ host: '127.0.0.1', port: 0 }) });
