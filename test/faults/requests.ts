import { Client, type Answer } from '../support/client.ts';
import type { Deployment, Replica } from './deployment.ts';
import type { Ledger } from './ledger.ts';
import type { Random } from './random.ts';

export interface Request {
  method: string;
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

/** As a load balancer would choose. */
export function anApi({ apis }: Deployment, random: Random) {
  const api = random.pick(apis);
  return api.isUp ? api : (apis.find(({ isUp }) => isUp) ?? api);
}

/** A conflict is normal; any other failure needs an outage to excuse it. Gives the answer, if one came. */
export async function send(
  deployment: Deployment,
  ledger: Ledger,
  api: Replica,
  person: Client,
  { method, path, body, headers }: Request,
) {
  const tab = Object.assign(new Client(api.origin), { cookie: person.cookie });
  const sentAt = Date.now();
  const answer: Answer | undefined = await tab.send(method, path, body, headers).catch(() => undefined);
  const status = answer?.status;
  const counts = ledger.answersOf(api.origin);
  if (status && status < 300) {
    counts.writes++;
    return answer;
  }
  const during = (outages: Replica['outages']) => outages.overlap(sentAt, Date.now());
  if (status === 503) counts.unavailable++;
  const isExcused =
    status === 409 ||
    (status === 503 && during(deployment.databaseOutages)) ||
    ((status === 503 || !status) && during(api.outages));
  if (!isExcused) ledger.violations.push(`${method} ${path} got ${status ?? 'no answer'} ${answer?.bytes ?? ''}`);
  return answer;
}
