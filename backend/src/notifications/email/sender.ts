import addressparser from 'nodemailer/lib/addressparser';
import type { Config } from '../../platform/config.ts';

export interface Sender {
  /** Empty when the operator gave a bare address; the brand name then stands in. */
  name: string;
  address: string;
  /** The right half of every Message-ID. */
  domain: string;
}

export function senderOf({ mailFrom, publicUrl }: Config): Sender {
  const { hostname } = new URL(publicUrl);
  const fallback = `no-reply@${/^[\d.]+$|^\[/.test(hostname) ? 'localhost' : hostname}`;
  const [given] = addressparser(mailFrom ?? fallback, { flatten: true });
  const address = given?.address || fallback;
  return { name: given?.name ?? '', address, domain: address.slice(address.lastIndexOf('@') + 1) };
}
