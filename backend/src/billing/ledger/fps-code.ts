import { fpsProxyOf } from '../../contract/fps.ts';
import type { SchoolSettings } from '../../contract/settings.ts';

/** The text of a QR code for Hong Kong's Faster Payment System. */

function field(tag: string, value: string): string {
  return tag + String(value.length).padStart(2, '0') + value;
}

/** CRC-16/CCITT-FALSE. */
export function checksumOf(text: string): string {
  let crc = 0xffff;
  for (const byte of Buffer.from(text)) {
    crc ^= byte << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc.toString(16).toUpperCase().padStart(4, '0');
}

/** It holds no reference, since some bank apps then refuse the code. */
export function fpsPayloadOf(
  { fpsId, currency }: Pick<SchoolSettings, 'fpsId' | 'currency'>,
  cents: number,
): string | null {
  const proxy = fpsId && fpsProxyOf(fpsId);
  if (!proxy || currency !== 'HKD' || cents <= 0) return null;
  const fields: [string, string][] = [
    ['00', '01'],
    ['01', '12'],
    ['26', field('00', 'hk.com.hkicl') + field(...proxy)],
    ['52', '0000'],
    ['53', '344'],
    ['54', (cents / 100).toFixed(2)],
    ['58', 'HK'],
    ['59', 'NA'],
    ['60', 'HK'],
  ];
  const payload = `${fields.map((each) => field(...each)).join('')}6304`;
  return payload + checksumOf(payload);
}
