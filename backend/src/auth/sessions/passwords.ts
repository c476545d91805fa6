import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';
import { LIMITS } from '../../contract/limits.ts';
import { invalid } from '../../platform/http/problem.ts';

/** Argon2id, at OWASP's minimum cost: 19 MiB, two passes, one lane. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

const COMMON = new Set(dictionary['passwords-common'].filter((password) => password.length >= LIMITS.minPassword));

/** What a guesser would try first at this kind of school, with any digits or signs around it. */
const OBVIOUS = /^[!-@]*(hoiban|mandarin|cantonese|putonghua)[!-@]*$/;

let decoyHash: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password, COST);
}

export async function hashChosenPassword(password: string): Promise<string> {
  const isOneCharacterRepeated = new Set(password).size === 1;
  if (isOneCharacterRepeated || COMMON.has(password.toLowerCase()) || OBVIOUS.test(password.toLowerCase()))
    throw invalid({ password: 'password_common' });
  return hashPassword(password);
}

/** Takes as long without a hash as with one, so that timing does not reveal which accounts exist. */
export async function passwordMatches(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  const matches = await verify(passwordHash ?? (await (decoyHash ??= hashPassword('decoy'))), password);
  return matches && Boolean(passwordHash);
}
