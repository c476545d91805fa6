import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { z } from 'zod';
import { LIMITS, lengthOf } from '../contract/limits.ts';
import { checkSmtp, smtpConfigOf, smtpUrl, tokenUrl, type SmtpConfig } from './smtp-config.ts';

/** For Meta's Cloud API. Without the last two, its webhooks are refused. */
export interface WhatsAppConfig {
  apiUrl: string;
  token: string;
  phoneId: string;
  appSecret: string | undefined;
  verifyToken: string | undefined;
}

const GRAPH_URL = 'https://graph.facebook.com/v24.0';

const SET_TOGETHER = [
  ['ADMIN_EMAIL', 'ADMIN_PASSWORD'],
  ['WHATSAPP_TOKEN', 'WHATSAPP_PHONE_ID'],
] as const;

/** What the operator sets in the environment. Staff's own choices are in `Settings`. */
export class Config {
  declare host: string;
  declare port: number;
  /** An origin, with no trailing slash. */
  declare publicUrl: string;
  declare dataDir: string;
  declare backupDir: string;
  declare databaseUrl: string | undefined;
  declare databasePoolSize: number;
  declare redisUrl: string | undefined;
  declare smtpUrl: string | undefined;
  declare smtp: SmtpConfig;
  declare mailFrom: string | undefined;
  declare whatsapp: WhatsAppConfig | undefined;
  declare adminEmail: string | undefined;
  declare adminPassword: string | undefined;
  declare trustProxy: boolean | number | string;
  declare metricsHost: string;
  declare metricsPort: number | undefined;
  declare logLevel: string;
}

export class ConfigError extends Error {}

function url(protocol: RegExp, example: string): z.ZodType<string, string> {
  return z.string().refine((text) => protocol.test(URL.parse(text)?.protocol ?? ''), `must be a URL like ${example}`);
}

function number(min: number, max: number): z.ZodType<number, string> {
  const reason = `must be a whole number from ${min} to ${max}`;
  return z.string().regex(/^\d+$/, reason).transform(Number).pipe(z.number().min(min, reason).max(max, reason));
}

const hostName = z
  .string()
  .refine((host) => isIP(host) || z.regexes.hostname.test(host), 'must be an address or a host name');

const PROXY_NAMES = ['loopback', 'linklocal', 'uniquelocal'];

const trustProxy = z.string().transform((text, context) => {
  if (/^(false|off|no|0)$/i.test(text)) return false;
  // One hop, not every hop: a client can write any address at the far end of X-Forwarded-For.
  if (/^(true|on|yes)$/i.test(text)) return 1;
  if (/^\d+$/.test(text)) return Number(text);
  const proxies = text.split(',').map((proxy) => proxy.trim());
  if (proxies.every((proxy) => PROXY_NAMES.includes(proxy) || isIP(proxy.replace(/\/\d{1,3}$/, '')))) return text;
  context.addIssue('must be true, false, a number of proxies, or a list of their addresses');
  return z.NEVER;
});

export const environmentSchema = z
  .object({
    HOST: hostName,
    PORT: number(1, 65_535),
    PUBLIC_URL: url(/^https?:$/, 'https://book.example.com').refine(
      (text) => (URL.parse(text)?.pathname ?? '/') === '/',
      'must have no path',
    ),
    DATA_DIR: z.string(),
    BACKUP_DIR: z.string(),
    DATABASE_URL: url(/^postgres(ql)?:$/, 'postgres://user:password@host:5432/hoiban'),
    DATABASE_POOL_SIZE: number(16, 200),
    REDIS_URL: url(/^rediss?:$/, 'redis://host:6379'),
    SMTP_URL: smtpUrl,
    SMTP_USER: z.string(),
    SMTP_PASSWORD: z.string(),
    SMTP_OAUTH_TOKEN_URL: tokenUrl,
    SMTP_OAUTH_CLIENT_ID: z.string(),
    SMTP_OAUTH_CLIENT_SECRET: z.string(),
    SMTP_OAUTH_REFRESH_TOKEN: z.string(),
    SMTP_OAUTH_SCOPE: z.string(),
    SMTP_CONNECTIONS: number(1, 8),
    SMTP_MAILS_PER_MINUTE: number(1, 60_000),
    MAIL_FROM: z
      .string()
      .regex(/^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/, 'must look like School <hello@example.com>'),
    WHATSAPP_TOKEN: z
      .string()
      .trim()
      .regex(/^[!-~]+$/, 'must be one word of plain characters'),
    WHATSAPP_PHONE_ID: z
      .string()
      .trim()
      .regex(/^[\w-]+$/, "must be the number's ID at Meta, not the number itself"),
    WHATSAPP_APP_SECRET: z.string(),
    WHATSAPP_VERIFY_TOKEN: z.string(),
    WHATSAPP_API_URL: url(/^https?:$/, GRAPH_URL),
    ADMIN_EMAIL: z.string().trim().toLowerCase().regex(z.regexes.email, 'must be an email address'),
    ADMIN_PASSWORD: z
      .string()
      .refine((text) => lengthOf(text) >= LIMITS.minPassword, `must have at least ${LIMITS.minPassword} characters`),
    TRUST_PROXY: trustProxy,
    METRICS_HOST: hostName,
    METRICS_PORT: number(1, 65_535),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'),
  })
  .partial()
  .superRefine(checkSmtp)
  .superRefine((values, context) => {
    for (const pair of SET_TOGETHER) {
      const [given, missing] = [pair.find((name) => values[name]), pair.find((name) => !values[name])];
      if (given && missing) context.addIssue({ code: 'custom', path: [missing], message: `must be set with ${given}` });
    }
  });

function reachableHost(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIP(host) === 6 ? `[${host}]` : host;
}

function whatsappConfigOf(values: z.infer<typeof environmentSchema>): WhatsAppConfig | undefined {
  const { WHATSAPP_TOKEN: token, WHATSAPP_PHONE_ID: phoneId, WHATSAPP_API_URL: apiUrl = GRAPH_URL } = values;
  if (!token || !phoneId) return undefined;
  const webhook = { appSecret: values.WHATSAPP_APP_SECRET, verifyToken: values.WHATSAPP_VERIFY_TOKEN };
  return { apiUrl: apiUrl.replace(/\/+$/, ''), token, phoneId, ...webhook };
}

/** An empty value counts as unset. */
export function parseConfig(environment: Record<string, string | undefined>): Config {
  const parsed = environmentSchema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, text]) => text)),
  );
  if (!parsed.success) {
    throw new ConfigError(parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('\n'));
  }
  const { HOST: host = '127.0.0.1', PORT: port = 3000, ...values } = parsed.data;
  return {
    host,
    port,
    publicUrl: new URL(values.PUBLIC_URL ?? `http://${reachableHost(host)}:${port}`).origin,
    dataDir: resolve(values.DATA_DIR ?? 'hoiban-data'),
    backupDir: resolve(values.BACKUP_DIR ?? `${values.DATA_DIR ?? 'hoiban-data'}/backups`),
    databaseUrl: values.DATABASE_URL,
    databasePoolSize: values.DATABASE_POOL_SIZE ?? 20,
    redisUrl: values.REDIS_URL,
    smtpUrl: values.SMTP_URL,
    smtp: smtpConfigOf(values),
    mailFrom: values.MAIL_FROM,
    whatsapp: whatsappConfigOf(values),
    adminEmail: values.ADMIN_EMAIL,
    adminPassword: values.ADMIN_PASSWORD,
    trustProxy: values.TRUST_PROXY ?? false,
    metricsHost: values.METRICS_HOST ?? '127.0.0.1',
    metricsPort: values.METRICS_PORT,
    logLevel: values.LOG_LEVEL ?? 'info',
  };
}

/** Reads the environment, and `.env` in the current folder for what it leaves unset. */
export function loadConfig(): Config {
  if (existsSync('.env')) process.loadEnvFile('.env');
  return parseConfig(process.env);
}
