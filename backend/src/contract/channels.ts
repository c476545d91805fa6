/** The ways in which a notice reaches someone. Free of zod, so that a page can use it without loading that. */

export const CHANNELS = ['email', 'whatsapp', 'staff'] as const;
export type Channel = (typeof CHANNELS)[number];

/** How far a delivery has got. A notice has the first of these that one of its deliveries has, copies aside. */
export const DELIVERY_STATES = ['told', 'in_inbox', 'to_tell', 'on_its_way', 'skipped', 'failed'] as const;
export type DeliveryState = (typeof DELIVERY_STATES)[number];

/** `sending` has been handed to Meta, whose answer is not known yet. */
export const WHATSAPP_STATUSES = [
  'queued',
  'held',
  'retrying',
  'sending',
  'sent',
  'delivered',
  'read',
  'failed',
  'skipped',
] as const;
export type WhatsAppStatus = (typeof WHATSAPP_STATUSES)[number];

export const WHATSAPP_FAILURES = [
  'unavailable',
  'undeliverable',
  'account_refused',
  'template_refused',
  'unconfirmed',
  'no_consent',
  'too_long',
] as const;
export type WhatsAppFailure = (typeof WHATSAPP_FAILURES)[number];

export const WHATSAPP_TEMPLATES = ['hoiban_reminder', 'hoiban_offer', 'hoiban_update', 'hoiban_announcement'] as const;
export type WhatsAppTemplate = (typeof WHATSAPP_TEMPLATES)[number];

/** What is left of Meta's 1,024 characters beside a template's own words, a name and the school's. */
export const WHATSAPP_WORDS = 750;
