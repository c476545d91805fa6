/** The settings that say how to reach the mail server and log in to it. */
import { z } from 'zod';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  /** Without one, the client asks in its own name, as Microsoft 365 has it. */
  refreshToken?: string;
  scope?: string;
}

export interface SmtpConfig {
  user?: string;
  password?: string;
  oauth?: OAuthClient;
  /** For each worker process. */
  connections: number;
  /** For all workers together. */
  mailsPerMinute?: number;
}

type LoginSetting =
  | `SMTP_${'URL' | 'USER' | 'PASSWORD'}`
  | `SMTP_OAUTH_${'TOKEN_URL' | 'CLIENT_ID' | 'CLIENT_SECRET' | 'REFRESH_TOKEN' | 'SCOPE'}`;
type SmtpEnvironment = Partial<
  Record<LoginSetting, string> & Record<'SMTP_CONNECTIONS' | 'SMTP_MAILS_PER_MINUTE', number>
>;

export const ENCODING_ADVICE =
  'A user or password in SMTP_URL needs percent-encoding (/ is %2F, # is %23, ? is %3F, % is %25). ' +
  'SMTP_USER and SMTP_PASSWORD take them as they are.';

/** A `/`, `#` or `?` in a password ends the host early, and a stray `%` stops the rest from being decoded. */
function isMisread(text: string, url: URL): boolean {
  const afterHost = [url.pathname, url.hash, ...url.searchParams.keys()].join('');
  return afterHost.includes('@') || (/%(?![\da-f]{2})/i.test(url.password) && !text.includes(url.password));
}

export const smtpUrl = z.string().superRefine((text, context) => {
  const url = URL.parse(text);
  if (url && /^smtps?:$/.test(url.protocol) && !isMisread(text, url)) return;
  context.addIssue(`must be a URL like smtp://host:587${text.includes('@') ? `. ${ENCODING_ADVICE}` : ''}`);
});

export const tokenUrl = z
  .string()
  .regex(/^(https:\/\/\S+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?\/\S*)$/, 'must be an https:// address');

const OAUTH_NEEDS = ['SMTP_USER', 'SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'] as const;

/** There is one way to log in, and all of it is given. */
export function checkSmtp(values: SmtpEnvironment, context: z.RefinementCtx): void {
  const refuse = (name: LoginSetting, message: string): void =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (Object.keys(values).some((name) => name.startsWith('SMTP_OAUTH_'))) {
    for (const name of OAUTH_NEEDS) if (!values[name]) refuse(name, 'must be set to log in with OAuth2');
    if (values.SMTP_PASSWORD) refuse('SMTP_PASSWORD', 'must not be set with OAuth2');
  } else if (values.SMTP_USER && !values.SMTP_PASSWORD) refuse('SMTP_PASSWORD', 'must be set with SMTP_USER');
  else if (values.SMTP_PASSWORD && !values.SMTP_USER) refuse('SMTP_USER', 'must be set with SMTP_PASSWORD');
  if (values.SMTP_USER && URL.parse(values.SMTP_URL ?? '')?.username) {
    refuse('SMTP_URL', 'must hold no user or password when SMTP_USER is set');
  }
}

export function smtpConfigOf(values: SmtpEnvironment): SmtpConfig {
  const { SMTP_OAUTH_TOKEN_URL: url, SMTP_OAUTH_CLIENT_ID: clientId, SMTP_OAUTH_CLIENT_SECRET: clientSecret } = values;
  const { SMTP_OAUTH_REFRESH_TOKEN: refreshToken, SMTP_OAUTH_SCOPE: scope } = values;
  return {
    user: values.SMTP_USER,
    password: values.SMTP_PASSWORD,
    oauth: url && clientId && clientSecret ? { tokenUrl: url, clientId, clientSecret, refreshToken, scope } : undefined,
    connections: values.SMTP_CONNECTIONS ?? 8,
    mailsPerMinute: values.SMTP_MAILS_PER_MINUTE,
  };
}

/** True if the login would go in clear to a server that offers no STARTTLS, or to whoever strips that offer. */
export function isLoginExposed({ smtpUrl: text, smtp }: { smtpUrl: string | undefined; smtp: SmtpConfig }): boolean {
  const url = URL.parse(text ?? '');
  if (url?.protocol !== 'smtp:') return false;
  const requireTls = url.searchParams.get('requireTLS');
  return smtp.user ? requireTls === 'false' : url.password !== '' && requireTls !== 'true';
}
