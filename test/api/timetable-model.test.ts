/** Random sequences of real actions. For a longer run: `MODEL_SEEDS=20 MODEL_STEPS=200 npm test -- timetable-model`. */
import { expect, onTestFailed, test } from 'vitest';
import { ACTIONS, passTime, type Request } from '../model/actions.ts';
import { observe, type Observed } from '../model/observe.ts';
import * as promises from '../model/promises.ts';
import { makeWorld, type World } from '../model/world.ts';
import { ADMIN_EMAIL, schoolForTest } from '../support/school.ts';

const { MODEL_SEEDS = '2', MODEL_FIRST_SEED = '1', MODEL_STEPS = '60' } = process.env;
const SEEDS = Array.from({ length: Number(MODEL_SEEDS) }, (_, index) => Number(MODEL_FIRST_SEED) + index);
const NAMES = [
  ...Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name)),
  ...Array(5).fill('time'),
];

/** Gives the status. Staff preview first. */
async function play(world: World, before: Observed, { method, path, body, by }: Request) {
  const { school, admin } = world;
  const mailsBefore = school.mailbox.all.length;
  const preview = by ? undefined : await admin.send(method, `${path}?dryRun=true`, body);
  if (preview) expect((await observe(world)).data, 'after a preview').toEqual(before.data);
  const outcome = await (by ?? admin).send(method, path, body);
  expect(outcome.status, JSON.stringify(outcome.body)).toBeLessThan(500);
  await school.settle();

  const after = await observe(world);
  const mails = school.mailbox.all
    .slice(mailsBefore)
    .filter(({ to, subject }) => to !== ADMIN_EMAIL && !/^(Reminder|A make-up seat is free)/.test(subject));
  if (outcome.status >= 400) expect(after.data, 'after a refusal').toEqual(before.data);
  promises.noLessonIsOverbooked(before, after);
  promises.theRightPeopleAreTold(world, before, after, mails, by);
  if (preview) {
    const [previewed, done] = [preview, outcome].map(({ status, body: { effects, detail } }) => ({
      status,
      effects,
      detail,
    }));
    expect(promises.withoutNewIds(done, before), 'the outcome').toEqual(promises.withoutNewIds(previewed, before));
    const { families = 0, tutors = 0 } = done.effects?.audience ?? {};
    expect(
      mails.map(({ to, subject }) => `${to}: ${subject}`),
      'the mails that the preview promised',
    ).toHaveLength(families + tutors);
  }
  if (path === '/me/close') {
    world.families.splice(
      world.families.findIndex(({ client }) => client === by),
      1,
    );
    await world.addFamily();
    await school.settle();
  }
  return outcome.status;
}

test.each(SEEDS)(
  'the timetable keeps its promises through random actions, seed %i',
  { timeout: Number(MODEL_STEPS) * 10_000 },
  async (seed) => {
    const world = await makeWorld(await schoolForTest(), seed);
    const steps: string[] = [];
    onTestFailed(() => console.log(steps.join('\n')));
    let seen = await observe(world);
    let reminders: string[] = [];
    let successes = 0;
    while (steps.length < Number(MODEL_STEPS)) {
      const name = world.random.pick(NAMES);
      const request = ACTIONS[name]?.[1](world, seen);
      if (name !== 'time' && !request) continue;
      steps.push(`${seen.now.toISOString()} ${name} ${request?.path ?? ''} ${JSON.stringify(request?.body ?? '')}`);
      if (!request) await passTime(world);
      else if ((await play(world, seen, request)) < 300) successes++;

      seen = await observe(world);
      promises.nobodyIsInTwoLessons(world, seen);
      promises.noClassIsOversold(world, seen);
      await promises.creditsAddUp(world, seen);
      await promises.allRostersAgree(world, seen);
      reminders = await promises.remindersAgree(world, seen, reminders);
    }
    expect(successes).toBeGreaterThan(steps.length / 3);
  },
);
