import { isIPv6 } from 'node:net';
import type { Config } from '../../platform/config.ts';
import { addressOf } from './explain.ts';

export interface Parts {
  api: boolean;
  workers: boolean;
  demo?: boolean;
}

export interface WaysIn {
  setupLink?: string;
  logins?: { role: string; email: string; password: string }[];
}

type Line = [label: string, text: string];

/** Says where everything is, once it is all running. */
export function banner(config: Config, parts: Parts, { setupLink, logins }: WaysIn): string {
  const sections = [
    parts.api ? 'Hoiban is ready.' : 'The Hoiban worker is ready.',
    parts.api && table(addresses(config)),
    table(services(config, parts)),
    logins && 'This sample school and everyone in it are made up. Log in as:',
    logins && table(logins.map(({ role, email, password }) => [role, `${email}  password: ${password}`])),
    setupLink && `There is no admin yet. This link sets one up, once:\n  ${setupLink}`,
  ];
  return `\n${sections.filter(Boolean).join('\n\n')}\n`;
}

function addresses({ publicUrl }: Config): Line[] {
  return [
    ['Student site', `${publicUrl}/`],
    ['Staff console', `${publicUrl}/admin`],
    ['Queues', `${publicUrl}/admin/queues`],
    ['API reference', `${publicUrl}/api/docs`],
  ];
}

function services(config: Config, { api, workers }: Parts): Line[] {
  const { databaseUrl, redisUrl, smtpUrl, metricsPort } = config;
  const listening = origin(config.host, config.port);
  const lines: (Line | false)[] = [
    api && listening !== config.publicUrl && ['Listening on', listening],
    ['Database', databaseUrl ? `PostgreSQL at ${addressOf(databaseUrl)}` : `private PostgreSQL in ${config.dataDir}`],
    ['Jobs', `queued in ${redisUrl ? `Redis at ${addressOf(redisUrl)}` : 'PostgreSQL'}`],
    ['Workers', workers ? 'in this process' : 'not in this process: run `hoiban worker` too'],
    ['Mail', smtpUrl ? `sent through ${addressOf(smtpUrl)}` : "kept in the console's built-in inbox, and not sent"],
    metricsPort !== undefined && ['Metrics', `${origin(config.metricsHost, metricsPort)}/metrics`],
  ];
  return lines.filter((line) => line !== false);
}

function origin(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

function table(lines: Line[]): string {
  return lines.map(([label, text]) => `  ${label.padEnd(14)} ${text}`).join('\n');
}
