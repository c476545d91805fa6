import { capitalise } from '../../contract/tracks.ts';
import type { EventName, EventPayloads } from '../../platform/events/events.ts';
import { CLASS_SENTENCES } from './class-sentences.ts';
import { LEARNER_SENTENCES } from './learner-sentences.ts';
import { inWords, type Sentences, type Wording } from './wording.ts';

const SENTENCES: Sentences = { ...CLASS_SENTENCES, ...LEARNER_SENTENCES };

/** An event that has no sentence is still listed, by its name. */
export function sentenceFor<Name extends EventName>(
  { name, payload }: { name: Name; payload: EventPayloads[Name] },
  say: Wording,
): string {
  return SENTENCES[name]?.(payload, say) ?? capitalise(inWords(name));
}
