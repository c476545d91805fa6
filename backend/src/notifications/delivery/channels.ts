import { Injectable } from '@nestjs/common';
import { sortBy } from 'es-toolkit/array';
import type { Channel } from '../../contract/channels.ts';
import { Clock, DAY } from '../../platform/clock.ts';
import { Config } from '../../platform/config.ts';
import { Database } from '../../platform/database/database.ts';
import { Reach } from '../../platform/reach.ts';
import { Settings } from '../../platform/settings/settings.ts';
import { db } from '../tables.ts';
import { readRecipients } from './recipients.ts';
import { nextChannels, type Route } from './routes.ts';

/** Hold it from choosing WhatsApp until the message is stored, so that two actions do not both spend the day's last places. */
export const DAILY_LIMIT_LOCK = 'whatsapp.daily-limit';

/** Chooses channels for many people at once, within WhatsApp's daily limit. */
@Injectable()
export class Channels implements Reach {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly config: Config,
    private readonly clock: Clock,
  ) {}

  /** The day's last places go to those who cannot be mailed instead. */
  async choose<Each extends Route>(routes: Each[]): Promise<(Each & { channels: Channel[] })[]> {
    const chosen = routes.map((route) => ({ ...route, channels: nextChannels(route, this.config) }));
    const wanting = chosen.filter(({ channels }) => channels.includes('whatsapp'));
    if (wanting.length === 0) return chosen;
    const [phones, { whatsappDailyLimit }] = [await this.phonesToday(), await this.settings.read()];
    for (const route of sortBy(wanting, [({ isCopy }) => Boolean(isCopy), ({ person }) => person.address !== ''])) {
      if (phones.size < whatsappDailyLimit) phones.add(route.person.phone);
      if (phones.has(route.person.phone)) continue;
      route.channels = nextChannels({ ...route, ruledOut: [...(route.ruledOut ?? []), 'whatsapp'] }, this.config);
    }
    return chosen;
  }

  async onlyByStaff(audience: 'account' | 'tutor', ids: string[]): Promise<Set<string>> {
    const people = await readRecipients(this.database, audience, ids);
    const chosen = await this.choose(people.map((person): Route => ({ person, mail: { topic: 'change' } })));
    return new Set(
      chosen.filter(({ channels }) => channels.every((channel) => channel === 'staff')).map(({ person }) => person.id),
    );
  }

  /** The numbers that were messaged in the last 24 hours, or are about to be. */
  async phonesToday(): Promise<Set<string>> {
    const messages = db.selectFrom('whatsapp_messages').select('phone');
    const waiting = messages.where('triedAt', 'is', null).where('status', 'in', ['queued', 'held']);
    const tried = messages
      .where('triedAt', '>', this.clock.in(-DAY))
      .where((eb) => eb('status', 'not in', ['failed', 'skipped']).or('failure', '=', 'unconfirmed'));
    return new Set((await this.database.rows(waiting.union(tried))).map(({ phone }) => phone));
  }
}
