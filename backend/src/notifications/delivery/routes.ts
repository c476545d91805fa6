/** The one rule for which channel a notice takes. */
import type { Channel } from '../../contract/channels.ts';
import { Config } from '../../platform/config.ts';
import { present } from '../letters/letter.ts';
import type { Mail } from '../mails/mail.ts';
import { guardianOf, type Recipient } from './recipients.ts';

/** One person's way to one notice. A second guardian has a route of their own. */
export interface Route {
  person: Recipient;
  mail: Pick<Mail, 'topic' | 'goesToNewAddress'>;
  isCopy?: boolean;
  /** Channels that have failed, or cannot carry this notice. */
  ruledOut?: Channel[];
}

export type NoticeRoute = Route & { noticeId: string };
export type Planned = NoticeRoute & { channels: Channel[] };

export type Services = Pick<Config, 'smtpUrl' | 'whatsapp'>;

export function takesWhatsApp({ person, mail }: Route, { whatsapp }: Services): boolean {
  return Boolean(whatsapp && mail.topic && person.isInvited && person.whatsappConsent && person.phone);
}

/** Empty if the notice cannot be mailed to them. */
export function addressOf({ person, mail }: Route): string {
  if (!person.isInvited || mail.topic === 'login') return '';
  return person.address || (mail.goesToNewAddress && person.newAddress) || '';
}

function goesToStaff({ person, mail: { topic }, isCopy }: Route): boolean {
  if (isCopy || !topic || topic === 'reminder' || topic === 'receipt' || !(person.phone || person.address))
    return false;
  return person.isInvited || topic !== 'request';
}

/** The channels to start now: one, two for someone who asked for both, or none. */
export function nextChannels(route: Route, services: Services): Channel[] {
  const { person, ruledOut = [] } = route;
  const byWhatsApp = takesWhatsApp(route, services);
  // The built-in inbox would swallow a notice that WhatsApp could not deliver.
  const byMail = addressOf(route) && (services.smtpUrl || !byWhatsApp);
  const open = present<Channel>([byWhatsApp && 'whatsapp', byMail && 'email']).filter(
    (channel) => !ruledOut.includes(channel),
  );
  if (open.length === 0) return goesToStaff(route) ? ['staff'] : [];
  if (person.choice === 'both') return open;
  return person.choice === 'email' ? open.slice(-1) : open.slice(0, 1);
}

/** The recipient's own route, and their second guardian's. What lets someone in to the account is never copied. */
export function routesTo(person: Recipient, mail: Route['mail']): Route[] {
  const guardian = mail.topic && mail.topic !== 'login' && guardianOf(person);
  return present<Route>([{ person, mail, isCopy: false }, guardian && { person: guardian, mail, isCopy: true }]);
}
