import { p } from '@mikro-orm/core';
import { CHANNELS, DELIVERY_STATES, WHATSAPP_FAILURES, WHATSAPP_TEMPLATES } from '../contract/channels.ts';
import { LOCALES } from '../contract/choices.ts';
import { defineView } from '../platform/database/orm.ts';

/** The three channels' tables as one. */
export const Deliveries = defineView('deliveries', {
  id: p.uuid(),
  noticeId: p.uuid(),
  channel: p.enum(CHANNELS),
  isCopy: p.boolean(),
  status: p.text(),
  state: p.enum(DELIVERY_STATES),
  sentTo: p.text(),
  summary: p.text().nullable(),
  /** A mail's last error, or a WhatsApp message's kind of failure. */
  failure: p.text().nullable(),
  toldAt: p.datetime().nullable(),
  toldById: p.uuid().nullable(),
});

/** The one answer to "were they told?". */
export const NoticeStates = defineView('notice_states', { noticeId: p.uuid(), state: p.enum(DELIVERY_STATES) });

/** Refusals that only the school can mend, until a later message shows that it has. */
export const WhatsAppProblems = defineView('whatsapp_problems', {
  id: p.uuid(),
  template: p.enum(WHATSAPP_TEMPLATES),
  language: p.enum(LOCALES),
  failure: p.enum(WHATSAPP_FAILURES),
  lastError: p.text(),
  triedAt: p.datetime(),
});
