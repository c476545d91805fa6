import { expect, test } from 'vitest';
import { parseConfig } from './config.ts';

test('with nothing set, it listens on loopback and trusts no proxy', () => {
  expect(parseConfig({ REDIS_URL: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    publicUrl: 'http://127.0.0.1:3000',
    redisUrl: undefined,
    trustProxy: false,
  });
});

test.each([
  [{ HOST: '0.0.0.0', PORT: '8080' }, 'http://localhost:8080'],
  [{ HOST: '::1' }, 'http://[::1]:3000'],
  [{ PUBLIC_URL: 'https://book.example.com/' }, 'https://book.example.com'],
])('%j gives links that start with %s', (environment, publicUrl) => {
  expect(parseConfig(environment).publicUrl).toBe(publicUrl);
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a whole number from 1 to 65535'],
  [{ DATABASE_URL: 'mysql://secret@example.com/db' }, 'DATABASE_URL must be a URL like postgres://'],
  [{ PUBLIC_URL: 'https://example.com/school' }, 'PUBLIC_URL must have no path'],
  [{ MAIL_FROM: 'nobody' }, 'MAIL_FROM must look like'],
  [{ TRUST_PROXY: 'maybe' }, 'TRUST_PROXY must be true, false'],
  [{ ADMIN_EMAIL: 'admin@example.com' }, 'ADMIN_PASSWORD must be set with ADMIN_EMAIL'],
])('%j is refused with its name and the reason', (environment, message) => {
  expect(() => parseConfig(environment)).toThrow(message);
});
