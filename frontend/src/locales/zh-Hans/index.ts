import { messages } from '@contract/messages.zh-Hans.ts';
import type { Catalogue } from '../locale.ts';
import { account } from './account.ts';
import { classes } from './classes.ts';
import { mine } from './mine.ts';
import { pages } from './pages.ts';
import { shared } from './shared.ts';
import { start } from './start.ts';

export const zhHans: Catalogue = { ...shared, ...pages, ...start, ...classes, ...mine, ...account, messages };
