/** Makes one text of all that an action has to tell one person. */
import { minBy, uniq, uniqBy, unzip } from 'es-toolkit/array';
import type { MailKind } from '../../contract/mail-kinds.ts';
import { present, type Block, type Maybe } from '../letters/letter.ts';
import type { Voice } from '../letters/voice.ts';
import type { Draft } from '../mails/mail.ts';

export type PartDraft = Draft & { kind: MailKind; classId: string | null };
export type Combined = Omit<Draft, 'calendar'> & { calendars: string[] };

function topicOf({ kind, classId, subject }: PartDraft): string {
  return `${kind} ${classId} ${subject}`;
}

/** The same news for siblings is told once, with what differs between them side by side. */
function interleave(drafts: Draft[]): Block[] {
  const blocks = present(unzip<Maybe<Block>[]>(drafts.map((draft) => draft.blocks)).flat());
  return uniqBy(blocks, (block) => JSON.stringify(block));
}

/** A lone part stays the mail that it is. */
export function combine(drafts: PartDraft[], v: Voice): Combined {
  const calendars = uniq(present(drafts.map(({ calendar }) => calendar)));
  const brief = {
    short: [...Map.groupBy(drafts, topicOf).values()].flatMap((same) => uniq(same.flatMap(({ short = [] }) => short))),
    dueAt: minBy(present(drafts.map(({ dueAt }) => dueAt)), Number),
  };
  const sections = uniqBy(drafts, topicOf).map((section) => ({
    ...section,
    blocks: interleave(drafts.filter((draft) => topicOf(draft) === topicOf(section))),
  }));
  const [first, ...others] = sections;
  if (!first) throw new Error('A notice has at least one part');
  if (others.length === 0) return { ...first, ...brief, calendars };

  const [count, more] = [sections.length, others.length];
  return {
    subject: first.subject + v.say(` (and ${more} more)`, `（另有 ${more} 項）`, `（另有 ${more} 项）`),
    heading: v.say(`${count} updates for you`, `你有 ${count} 項通知`, `你有 ${count} 项通知`),
    blocks: sections.flatMap(({ subject, blocks }): Block[] => [{ type: 'section', text: subject }, ...blocks]),
    ...brief,
    calendars,
  };
}
