import { createHmac } from 'node:crypto';
import { ok, PASSWORD, type Client } from './client.ts';

/** RFC 6238, written out here so that the product's library is checked against something else. */
export function codeAt(secret: string, instant: Date, steps = 0) {
  const bits = [...secret]
    .map((sign) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(sign).toString(2).padStart(5, '0'))
    .join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(instant.getTime() / 30_000) + steps));
  const digest = createHmac('sha1', key).update(counter).digest();
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

export async function beginAuthenticator(person: Client) {
  const { uri } = await ok(person.post('/me/totp', { currentPassword: PASSWORD }));
  return new URL(uri).searchParams.get('secret');
}

/** It uses up the code of the half minute before now. */
export async function withAuthenticator(person: Client, clock: { now(): Date }) {
  const secret = await beginAuthenticator(person);
  const code = (steps = 0) => codeAt(secret, clock.now(), steps);
  const { recoveryCodes } = await ok(person.post('/me/totp/confirm', { code: code(-1) }));
  return { code, recoveryCodes: recoveryCodes as string[] };
}
