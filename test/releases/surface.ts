import { execFile } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { camelCase } from 'es-toolkit';
import { ok } from '../support/client.ts';
import { BUILD, loadBuilt, type BuiltSchool } from './freeze/built-school.ts';

/** All that programs and operators rely on beside the OpenAPI document. `school` must be new. */
export async function surfaceOf(school: BuiltSchool) {
  return {
    errors: errorsOf(),
    messageKeys: Object.keys((await loadBuilt('contract/messages.js')).MESSAGES),
    commands: await commandsOf(),
    environment: await environmentOf(),
    settings: await ok(school.admin.get('/admin/settings')),
    jobs: Object.fromEntries(school.handlers.map(({ name, kind }) => [name, kind])),
  };
}

/** The statuses with which each code is raised. */
function errorsOf() {
  const raising = /(?:new Problem\(\s*(\d+),|\b(?:refusal|conflict)\()\s*'(\w+)'/g;
  const statuses: Record<string, number[]> = {};
  for (const file of globSync(join(BUILD, '**/*.js')).sort()) {
    for (const [, status = 409, code] of readFileSync(file, 'utf8').matchAll(raising)) {
      statuses[code] = [...new Set([...(statuses[code] ?? []), Number(status)])];
    }
  }
  return statuses;
}

/** Read from `--help`, down through every subcommand. */
async function commandsOf(words: string[] = []) {
  const { stdout } = await promisify(execFile)(process.execPath, [join(BUILD, 'cli/main.js'), ...words, '--help']);
  const entriesUnder = (heading: string) =>
    (stdout.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '')
      .replace(/\n {3,}/g, ' ')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.trim());
  const kindOf = (placeholder: string) => (placeholder.startsWith('<') ? 'required' : 'optional');

  const flags = entriesUnder('Options').flatMap((entry) => {
    const [term] = entry.split('  ');
    const placeholder = /[<[].*/.exec(term)?.[0];
    const flag = {
      value: placeholder ? kindOf(placeholder) : 'none',
      choices: /choices: ((?:"[^"]*"(?:, )?)+)/.exec(entry)?.[1].match(/[^", ]+/g),
      default: /default: "?([^")]*)/.exec(entry)?.[1],
    };
    return term.match(/(?<!\S)--?[\w-]+/g).map((name) => [name, flag]);
  });
  const placeholders = stdout.split('\n')[0].match(/<.*?>|\[(?!options|command).*?\]/g) ?? [];
  const subcommands = entriesUnder('Commands')
    .map((entry) => entry.split(/[ |]/)[0])
    .filter((name) => name !== 'help');
  return Object.assign(
    { [['hoiban', ...words].join(' ')]: { arguments: placeholders.map(kindOf), flags: Object.fromEntries(flags) } },
    ...(await Promise.all(subcommands.map((name) => commandsOf([...words, name])))),
  );
}

/** Values whose reading is frozen. A setting that is not here has only its name and default frozen. */
const EXAMPLES = {
  HOST: ['0.0.0.0', '::', 'localhost'],
  PORT: ['1', '65535'],
  PUBLIC_URL: ['https://book.example.com/', 'http://book.example.com:8080'],
  DATA_DIR: ['school'],
  DATABASE_URL: ['postgres://user:password@db.example.com:5432/hoiban', 'postgresql://db.example.com/hoiban'],
  DATABASE_POOL_SIZE: ['16', '200'],
  REDIS_URL: ['redis://cache.example.com:6379', 'rediss://:password@cache.example.com'],
  SMTP_URL: ['smtp://user:password@mail.example.com:587', 'smtps://mail.example.com'],
  MAIL_FROM: ['School <hello@example.com>', 'hello@example.com'],
  ADMIN_EMAIL: ['Admin@Example.com'],
  ADMIN_PASSWORD: ['8 letter'],
  TRUST_PROXY: ['true', 'off', '2', 'loopback, 10.0.0.0/8'],
  METRICS_HOST: ['0.0.0.0'],
  METRICS_PORT: ['9464'],
  LOG_LEVEL: ['debug', 'info', 'warn', 'error', 'silent'],
};

async function environmentOf() {
  const { environmentSchema, parseConfig } = await loadBuilt('platform/config.js');
  const firstAdmin = { ADMIN_EMAIL: 'first@example.com', ADMIN_PASSWORD: 'a made-up password' };
  const settings = Object.keys(environmentSchema.shape).map((name) => {
    const read = (environment: object) => {
      const config = parseConfig(environment);
      const value = config[camelCase(name)] ?? config.smtp[camelCase(name.replace('SMTP_', ''))] ?? null;
      return name === 'DATA_DIR' ? relative('.', value) : value;
    };
    const readings = (EXAMPLES[name] ?? []).map((text) => [text, read({ ...firstAdmin, [name]: text })]);
    return [name, { default: read({}), reads: Object.fromEntries(readings) }];
  });
  return Object.fromEntries(settings);
}
