import { setTimeout as sleep } from 'node:timers/promises';
import { addDays, addMonths, monthOf } from '../../backend/src/contract/dates.ts';
import { ok, type Client } from '../support/client.ts';
import type { Deployment } from './deployment.ts';
import type { Ledger } from './ledger.ts';
import { seededRandom, type Random } from './random.ts';
import { anApi, send } from './requests.ts';

export const PRICE = 20_000;
const TODAY = new Date().toISOString().slice(0, 10);
export const BILLED_MONTH = addMonths(monthOf(TODAY), 1);
const STEPS_PER_CLASS = 30;
const TIMES = ['9:00 AM', '11:00 AM', '1:00 PM', '3:00 PM'];

interface Family {
  id: string;
  learnerId: string;
}

/**
 * Staff at work on the Cantonese classes, whose families use WhatsApp. A request that gets no answer is sent again
 * with its key until it does, as the console would, so that every outcome is known.
 */
export class Office {
  /** What was acknowledged. */
  readonly done = {
    payments: [] as { id: string; accountId: string; amount: number }[],
    invoices: [] as { id: string; accountId: string; total: number }[],
    guestIds: [] as string[],
    creditIds: [] as string[],
    leaves: [] as { lessonId: string; learnerId: string }[],
    importedEmails: [] as string[],
    /** As each was last left. */
    lessons: new Map<string, { isCancelled: boolean; startsAt: string }>(),
    timetableChanges: 0,
    billingRuns: 0,
  };
  readonly #classes: { members: Family[]; lessons: { id: string; date: string }[] }[] = [];
  readonly #deployment: Deployment;
  readonly #ledger: Ledger;
  readonly #admin: Client;
  readonly #random: Random;
  #classTypeId = '';
  #count = 0;
  readonly #stopping = new AbortController();
  #lane?: Promise<void>;

  constructor(deployment: Deployment, ledger: Ledger, admin: Client, seed: number) {
    this.#deployment = deployment;
    this.#ledger = ledger;
    this.#admin = admin;
    this.#random = seededRandom(seed, 'office');
  }

  async start(pauseMs: number) {
    const settings = { makeUpCredits: true, billingStartMonth: monthOf(TODAY), whatsappDailyLimit: 1_000_000 };
    await ok(this.#admin.patch('/admin/settings', settings));
    await this.#deployment.whatsApp.approve(this.#admin);
    this.#classTypeId = (await ok(this.#admin.get('/class-types'))).items[1].id;
    this.#lane = this.#work(pauseMs).catch(
      (error) => void this.#ledger.violations.push(`The office stopped: ${error.stack}`),
    );
  }

  async stop() {
    this.#stopping.abort();
    await this.#lane;
  }

  /** Gives how many were billed. */
  async bill(path = '/admin/billing-runs') {
    const { invoices } = await this.#post(path, { month: BILLED_MONTH });
    this.done.invoices.push(...invoices);
    this.done.billingRuns++;
    return invoices.length;
  }

  async #work(pauseMs: number) {
    for (let step = 0; !this.#stopping.signal.aborted; step++) {
      if (step % STEPS_PER_CLASS < 2) await this.#openClass();
      else if (step % (3 * STEPS_PER_CLASS) === 9) await this.bill();
      else await this.#act();
      await sleep(pauseMs);
    }
  }

  #act() {
    const { pick } = this.#random;
    const [own, other] = [pick(this.#classes.slice(-3)), pick(this.#classes.slice(-3))];
    const [family, lesson] = [pick(own.members), pick(own.lessons)];
    const actions = [
      () => this.#takeLeave(lesson.id, family),
      () => this.#grantCredit(family),
      // Two at once, for what may be the lesson's last seat.
      () => Promise.all(own.members.map((member) => this.#bookGuest(other.lessons[1].id, member, 'makeup'))),
      () => this.#bookGuest(pick(other.lessons).id, family, pick(['makeup', 'trial'])),
      () => this.#changeLesson(lesson),
      () => this.#changeLesson(lesson),
      () => this.bill(`/admin/accounts/${family.id}/billing-runs`),
      () => this.#pay(family),
      () => this.#pay(family),
      () => this.#import(),
    ];
    return pick(actions)();
  }

  async #openClass() {
    const { pick } = this.#random;
    const dates = { firstDate: addDays(TODAY, 4), lastDate: addDays(TODAY, 31) };
    const when = { day: pick(['Saturday', 'Sunday']), time: pick(TIMES), ...dates };
    const price = { amount: PRICE, per: 'lesson' };
    const { id } = await this.#post('/admin/classes', {
      classTypeId: this.#classTypeId,
      totalSpots: 3,
      allowsTrials: true,
      price,
      ...when,
    });
    const members = [];
    for (const hasAddress of [false, true]) {
      const number = ++this.#count;
      const contact = {
        phone: `+852${55_000_000 + number}`,
        email: hasAddress ? `parent${number}@example.com` : undefined,
      };
      const account = await this.#post('/admin/accounts', {
        name: `Sample Parent ${number}`,
        whatsappConsent: true,
        ...contact,
      });
      members.push({ id: account.id, learnerId: account.learners[0].id });
      await this.#post(`/admin/classes/${id}/enrollments`, { learnerId: account.learners[0].id });
    }
    this.#classes.push({ members, lessons: (await this.#ask('GET', `/admin/lessons?classId=${id}`)).items });
  }

  async #takeLeave(lessonId: string, { learnerId }: Family) {
    if (await this.#post(`/admin/lessons/${lessonId}/leave`, { learnerId }))
      this.done.leaves.push({ lessonId, learnerId });
  }

  async #grantCredit({ learnerId }: Family) {
    this.done.creditIds.push((await this.#post('/admin/credits', { learnerId, classTypeId: this.#classTypeId })).id);
  }

  async #bookGuest(lessonId: string, { learnerId }: Family, kind: string) {
    const guest = await this.#post(`/admin/lessons/${lessonId}/guests`, { learnerId, kind });
    if (guest) this.done.guestIds.push(guest.id);
  }

  async #changeLesson({ id, date }: { id: string; date: string }) {
    const { pick, chance } = this.#random;
    const action = this.done.lessons.get(id)?.isCancelled ? 'restore' : chance(0.5) ? 'cancel' : 'move';
    const changed = await this.#post(
      `/admin/lessons/${id}/${action}`,
      action === 'move' ? { date, time: pick(TIMES) } : {},
    );
    if (!changed) return;
    this.done.lessons.set(id, changed.lesson ?? changed);
    this.done.timetableChanges++;
  }

  async #pay({ id: accountId }: Family) {
    const amount = this.#random.pick([5000, PRICE, 4 * PRICE]);
    const { id } = await this.#post('/admin/payments', { accountId, amount, method: 'fps', key: crypto.randomUUID() });
    this.done.payments.push({ id, accountId, amount });
  }

  async #import() {
    const emails = [1, 2, 3].map(() => `imported${++this.#count}@example.com`);
    const form = new FormData();
    form.set(
      'file',
      new Blob([['Name,Email', ...emails.map((email) => `Sample ${email.slice(0, -12)},${email}`)].join('\n')]),
      'sample.csv',
    );
    if (await this.#post('/admin/imports', form)) this.done.importedEmails.push(...emails);
  }

  #post(path: string, body: object) {
    return this.#ask('POST', path, body);
  }

  /** Gives the body of a success, and nothing for a refusal. */
  async #ask(method: string, path: string, body?: object) {
    const request = { method, path, body, headers: { 'Idempotency-Key': crypto.randomUUID() } };
    for (let tries = 0; tries < 3000; tries++) {
      const answer = await send(
        this.#deployment,
        this.#ledger,
        anApi(this.#deployment, this.#random),
        this.#admin,
        request,
      );
      if (answer && answer.status !== 503) return answer.status < 300 ? answer.body : undefined;
      if (this.#deployment.isDestroyed()) break;
      await sleep(100);
    }
    throw new Error(`${path} was never answered`);
  }
}
