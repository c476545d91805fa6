import { Injectable } from '@nestjs/common';
import type { Merged } from '../auth/merges/learner-merges.ts';
import { Gate } from '../classes/gate/gate.ts';
import type { Merge } from '../contract/desk.ts';
import type { Effects } from '../contract/effects.ts';
import { minuteOf, weekdayOf } from '../contract/week.ts';
import { slotWords } from '../contract/wording.ts';
import { currentLocale, say } from '../platform/wording.ts';
import { Students } from '../reports/students/students.ts';

/** A place that only changes hands needs no word. */
function sentenceOn({
  learnerName: name,
  classTypeName,
  day,
  time,
  before,
  after,
}: Effects['places'][number]): string[] {
  if (before === after) return [];
  const label = `${classTypeName} ${slotWords({ weekday: weekdayOf(day), startMinute: minuteOf(time) }, currentLocale())}`;
  return [
    after === 'offered'
      ? say(
          `${name} is offered the seat that is freed in ${label}.`,
          `${label}騰出的學位會留給 ${name}。`,
          `${label}空出的名额会留给 ${name}。`,
        )
      : say(
          `${name} has two places in ${label}, and keeps the better one.`,
          `${name} 在${label}有兩個位置，會保留較好的一個。`,
          `${name} 在${label}有两个位置，会保留较好的一个。`,
        ),
  ];
}

/** Runs a merge through the gate, and reads the family that it leaves. A preview is that, rolled back. */
@Injectable()
export class Merges {
  constructor(
    private readonly gate: Gate,
    private readonly students: Students,
  ) {}

  async run(dryRun: boolean | undefined, merge: () => Promise<Merged>): Promise<Merge> {
    const { learners, consequences, effects } = await this.gate.act(dryRun, async () => {
      const merged = await merge();
      return { ...merged, learners: await this.students.ofFamilies([merged.userId]) };
    });
    return { learners, consequences: [...consequences, ...effects.places.flatMap(sentenceOn)] };
  }
}
