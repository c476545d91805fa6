import { hash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** A token has 256 random bits, so a fast hash is enough to make a stolen table useless. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}
