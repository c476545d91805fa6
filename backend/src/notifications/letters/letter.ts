/** What a mail says, apart from how it looks. The HTML and the text are both made from this, and the log stores it. */
import type { Locale } from '../../contract/choices.ts';

export interface Link {
  label: string;
  url: string;
}

/** A value, then lines that qualify it, such as the reader's own time. */
export type Lines = string[];

export interface Fact {
  label: string;
  lines: Lines;
  url?: string;
}

export interface Difference {
  label: string;
  before: Lines;
  after: Lines;
}

export type Block =
  | { type: 'text' | 'notice' | 'aside' | 'section'; text: string }
  | { type: 'facts'; title?: string; facts: Fact[] }
  | { type: 'comparison'; title?: string; columns: [string, string]; differences: Difference[] }
  | { type: 'list'; title: string; items: Lines[] }
  | { type: 'links'; title: string; links: Link[] }
  | ({ type: 'button' } & Link);

export interface Letter {
  locale: Locale;
  brand: string;
  colour?: string;
  logoUrl?: string;
  /** The school's address and phone. */
  contact?: string;
  subject: string;
  heading: string;
  greeting?: string;
  blocks: Block[];
  footer: string;
  unsubscribe?: Link;
}

/** Lets a list hold `condition && item`. */
export type Maybe<Item> = Item | false | '' | null | undefined;

export function present<Item>(items: Maybe<Item>[]): Item[] {
  return items.filter((item): item is Item => Boolean(item));
}

export function text(words: string): Block {
  return { type: 'text', text: words };
}

/** The one thing that the reader must not miss. */
export function notice(words: string): Block {
  return { type: 'notice', text: words };
}

/** Small print. */
export function aside(words: string): Block {
  return { type: 'aside', text: words };
}

export function button(label: string, url: string): Block {
  return { type: 'button', label, url };
}

export function facts(rows: Maybe<Fact>[], title?: string): Block {
  return { type: 'facts', title, facts: present(rows) };
}

export function fact(label: string, value: Maybe<string | Lines>): Fact | undefined {
  return value ? { label, lines: [value].flat() } : undefined;
}

export function list(title: string, items: (string | Lines)[]): Block | undefined {
  return items.length > 0 ? { type: 'list', title, items: items.map((item) => [item].flat()) } : undefined;
}

/** The same words, with links that no longer let anyone in. */
export function blankTokens(words: string): string {
  return words.replace(/([?&]token=)[\w.-]+/g, '$1removed');
}

export function withoutTokens(letter: Letter): Letter {
  return JSON.parse(blankTokens(JSON.stringify(letter))) as Letter;
}
