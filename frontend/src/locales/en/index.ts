import { type MessageKey, MESSAGES } from '@contract/messages.ts';
import { account } from './account.ts';
import { classes } from './classes.ts';
import { mine } from './mine.ts';
import { pages } from './pages.ts';
import { shared } from './shared.ts';
import { start } from './start.ts';

const messages: Record<MessageKey, string> = MESSAGES;

/** The other languages are typed against this one. */
export const en = { ...shared, ...pages, ...start, ...classes, ...mine, ...account, messages };
