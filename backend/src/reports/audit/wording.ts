import type { EventName, EventPayloads } from '../../platform/events/events.ts';

/** Turns what an event holds into words. */
export interface Wording {
  /** Of a learner, a tutor or a class type. */
  name: (id: string) => string;
  class: (id: string) => string;
  date: (isoDate: string) => string;
  /** An instant, in the school's zone. */
  moment: (instant: string) => string;
}

export type Sentences = { [Name in EventName]?: (payload: EventPayloads[Name], say: Wording) => string };

const LIST = new Intl.ListFormat('en-GB');

export function listed(words: string[]): string {
  return LIST.format(words);
}

/** `meetingLink` and `meeting_link` become "meeting link". */
export function inWords(identifier: string): string {
  return identifier.replace(/(?=[A-Z])|[._]/g, ' ').toLowerCase();
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
