import { inspect } from 'node:util';
import { BackupError } from '../../platform/backup/backup-file.ts';
import { ClusterError } from '../../platform/cluster/cluster-error.ts';
import { ConfigError, type Config } from '../../platform/config.ts';
import { isDatabaseUnavailable } from '../../platform/database/errors.ts';

interface SystemFailure extends NodeJS.ErrnoException {
  port?: number;
  hostname?: string;
}

/** PostgreSQL's codes for a refused login, an unknown database and a missing privilege. */
const DATABASE_REFUSALS = /^(28|3D000|42501)/;
/** Node's codes for a certificate that is not trusted, out of date or for another name. */
const CERTIFICATE_FAULTS = /CERT|UNABLE_TO_VERIFY/;

/** What went wrong and what to do, for the failures that an operator can mend. Anything else is shown in full. */
export function explain(error: unknown, config?: Config): string {
  if (!(error instanceof Error)) return inspect(error);
  if (error instanceof ConfigError) return `Check the environment and .env:\n${error.message}`;
  const speaksForItself = error instanceof BackupError || error instanceof ClusterError;
  if (speaksForItself || error.name === 'LaunchError') return error.message;

  const failure: SystemFailure = error;
  const { code = '', syscall, path, message } = failure;
  if (config && syscall === 'listen') return cannotListen(failure, config);
  if (config && failure.hostname === config.host) return `HOST is ${config.host}, which is not a known host name.`;
  if (path) return `Cannot use ${path}: ${/^\w+: ([^,]+)/.exec(message)?.[1] ?? message}.`;
  if (DATABASE_REFUSALS.test(code)) return `PostgreSQL${place(config)} refused: ${message}. Check DATABASE_URL.`;
  if (CERTIFICATE_FAULTS.test(code)) {
    return (
      `The certificate of PostgreSQL${place(config)} was not accepted (${message}).\n` +
      "In DATABASE_URL, give sslrootcert=FILE with your CA's certificate, and for sslmode=verify-full the host's name " +
      'as it is certified. Without sslrootcert, sslmode=require encrypts and checks nothing, as in psql.'
    );
  }
  if (/support SSL|sslmode/.test(message)) return `${message.replace(/\.?$/, '.')} Check sslmode in DATABASE_URL.`;
  if (message.startsWith('SASL')) return `PostgreSQL${place(config)} wants a password. Check DATABASE_URL.`;
  if (code === '53100') return `The disk of PostgreSQL${place(config)} is full. Make room, and try again.`;
  if (isDatabaseUnavailable(error)) {
    return `Cannot reach PostgreSQL${place(config)} (${message || code}). Check that it is running, and DATABASE_URL.`;
  }
  // A refusal of the product's own, such as taking the role of the last admin.
  return 'status' in error ? message : inspect(error);
}

/** A server's address without the user and password in it. */
export function addressOf(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname === '/' ? '' : pathname}`;
}

function place(config: Config | undefined): string {
  return config?.databaseUrl ? ` at ${addressOf(config.databaseUrl)}` : '';
}

function cannotListen({ code, port, message }: SystemFailure, config: Config): string {
  const prefix = port === config.metricsPort ? 'METRICS_' : '';
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use, perhaps by another Hoiban. Stop that program, or set ${prefix}PORT to a free port.`;
  }
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set ${prefix}PORT to 1024 or above.`;
  return `Cannot listen (${message}). Set ${prefix}HOST to an address of this machine.`;
}
