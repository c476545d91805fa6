/** Readers for the cells that hold one of a few words. */
import type { Visibility } from '../../contract/choices.ts';
import { entriesOf, quoted, RowError, vocabulary } from './text.ts';
import { readLabel } from './values.ts';

export const ONLINE = 'Online';

const isOnline = vocabulary([[true, 'Online|Zoom|網上|网上|線上|线上|網課|网课']]);

/** A room's name, or `ONLINE`. */
export function readRoom(text: string): string {
  return isOnline(text) ? ONLINE : readLabel(text);
}

const visibilityOf = vocabulary(
  entriesOf<Visibility>({ public: 'Public|公開|公开', unlisted: 'Unlisted|不列出', private: 'Private|私人|私教' }),
);

export function readVisibility(text: string): Visibility {
  const visibility = visibilityOf(text);
  if (visibility) return visibility;
  throw new RowError(
    `${quoted(text)} is not Public, Unlisted or Private.`,
    `${quoted(text)} 不是公開、不列出或私人。`,
    `${quoted(text)} 不是公开、不列出或私人。`,
  );
}

const answerOf = vocabulary([
  [true, 'Yes|Y|True|1|是|要'],
  [false, 'No|N|False|0|否|不|不用'],
]);

export function readYesOrNo(text: string): boolean {
  const answer = answerOf(text);
  if (answer !== undefined) return answer;
  throw new RowError(
    `${quoted(text)} is neither Yes nor No.`,
    `${quoted(text)} 不是「是」或「否」。`,
    `${quoted(text)} 不是“是”或“否”。`,
  );
}
