import { setTimeout as sleep } from 'node:timers/promises';
import { Client, ok } from '../support/client.ts';
import { ADMIN_EMAIL, type Deployment, type Replica } from './deployment.ts';
import { Ledger, type Booking } from './ledger.ts';
import { seededRandom, type Random } from './random.ts';
import { anApi, send } from './requests.ts';

const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const HOURS = ['9:00 AM', '10:00 AM', '11:00 AM', ...[12, 1, 2, 3, 4, 5, 6, 7, 8].map((hour) => `${hour}:00 PM`)];
const LANES = 4;
const SEATS = 4;
const BOOKINGS_PER_CLASS = 7;
/** Families book only the newest classes, so that they compete for seats however long the run is. */
const OPEN_CLASSES = 4;

/** A steady stream of joins, leaves, acceptances and submissions, through both APIs. */
export class Traffic {
  readonly ledger = new Ledger();
  readonly #deployment: Deployment;
  readonly #classIds: string[] = [];
  readonly #families: Client[] = [];
  admin!: Client;
  #classTypeId = '';
  #lanes: Promise<void>[] = [];
  #isRunning = false;

  constructor(deployment: Deployment) {
    this.#deployment = deployment;
  }

  async start({ seed, families, pauseMs }: { seed: number; families: number; pauseMs: number }) {
    const { origin } = this.#deployment.apis[0]!;
    this.admin = await new Client(origin).logIn(ADMIN_EMAIL);
    this.#classTypeId = (await ok(this.admin.get('/class-types'))).items[0].id;
    for (let number = 1; number <= families; number++) {
      const person = { name: `Sample Student ${number}`, email: `student${number}@example.com` };
      this.#families.push(await new Client(origin).register(person));
    }
    while (this.#classIds.length < OPEN_CLASSES) await this.#openClass(this.#deployment.apis[0]!);

    this.#isRunning = true;
    this.#lanes = Array.from({ length: LANES }, async (_, lane) => {
      const random = seededRandom(seed, `lane ${lane}`);
      // A family keeps to one lane, so that the order of its requests is known.
      const own = this.#families.filter((_family, index) => index % LANES === lane);
      while (this.#isRunning) {
        const needsClass = this.#classIds.length < OPEN_CLASSES + this.ledger.bookings.size / BOOKINGS_PER_CLASS;
        if (lane === 0 && needsClass) await this.#openClass(anApi(this.#deployment, random));
        await this.#act(own, random);
        await sleep(pauseMs);
      }
    });
  }

  async stop() {
    this.#isRunning = false;
    await Promise.all(this.#lanes);
  }

  async #act(own: Client[], random: Random) {
    const open = this.#classIds.slice(-OPEN_CLASSES);
    const api = anApi(this.#deployment, random);
    const familyOf = ({ learnerId }: Booking) => own.find((each) => each.learnerId === learnerId);
    const recent = [...this.ledger.bookings.values()]
      .slice(-60)
      .filter((booking) => familyOf(booking) && booking.leaving !== 'acknowledged');
    if (recent.length > 0 && random.chance(0.25)) {
      const booking = random.pick(recent);
      return this.#leave(api, familyOf(booking)!, booking);
    }
    // Whoever has been offered a seat hears of it, and most take it.
    const offered = await this.#deployment.query(`select id from enrollments where status = 'offered'`).catch(() => []);
    const offer = offered
      .map(({ id }) => this.ledger.bookings.get(id))
      .find((booking) => booking && familyOf(booking) && !booking.leaving);
    if (offer && random.chance(0.7)) return this.#accept(api, familyOf(offer)!, offer);
    const family = random.pick(own);
    if (random.chance(0.08)) return this.#submit(api, family, random);
    // From two tabs at once: the same class, or another that may be at the same hour.
    const tabs = random.chance(0.3) ? this.#deployment.apis : [api];
    await Promise.all(tabs.map((tab) => this.#join(tab, family, random.pick(open), random.chance(0.7))));
  }

  async #join(api: Replica, family: Client, classId: string, waitlist: boolean) {
    const enrollment = await this.#send(api, family, 'POST', `/classes/${classId}/enrollments`, { waitlist });
    if (!enrollment || this.ledger.bookings.has(enrollment.id)) return;
    const { id, status } = enrollment;
    const { learnerId, email } = family;
    this.ledger.bookings.set(id, { id, classId, learnerId, email, status });
  }

  async #leave(api: Replica, family: Client, booking: Booking) {
    booking.leaving = 'asked';
    if (!(await this.#send(api, family, 'DELETE', `/enrollments/${booking.id}`))) return;
    booking.leaving = 'acknowledged';
    this.ledger.acknowledged.leaves++;
  }

  async #accept(api: Replica, family: Client, booking: Booking) {
    if (!(await this.#send(api, family, 'POST', `/enrollments/${booking.id}/accept`))) return;
    booking.status = 'enrolled';
    this.ledger.acknowledged.acceptances++;
  }

  async #submit(api: Replica, family: Client, random: Random) {
    const day = random.pick(DAYS);
    const availabilities = random.pick([['8:00 AM', '8:30 AM'], ['8:00 AM']]).map((time) => `${day}-${time}`);
    const goal = { goal: 'hsk', goalLevel: random.pick(['1', '2', '3', '4', '5', '6']) };
    this.ledger.submissions.get(family.learnerId)?.possibleMarks.push(availabilities);
    const body = { classTypeId: this.#classTypeId, availabilities, ...goal };
    if (!(await this.#send(api, family, 'POST', '/availability', body))) return;
    this.ledger.submissions.set(family.learnerId, { email: family.email, possibleMarks: [availabilities] });
    this.ledger.acknowledged.submissions++;
  }

  /** Classes come in pairs at one hour, so that a learner could be placed twice. */
  async #openClass(api: Replica) {
    const slot = Math.floor(this.#classIds.length / 2);
    const when = { day: DAYS[slot % DAYS.length], time: HOURS[Math.floor(slot / DAYS.length) % HOURS.length] };
    const body = { classTypeId: this.#classTypeId, totalSpots: SEATS, ...when };
    const created = await this.#send(api, this.admin, 'POST', '/admin/classes', body);
    if (created) this.#classIds.push(created.id);
  }

  /** Gives the body of a success. */
  async #send(api: Replica, person: Client, method: string, path: string, body?: object) {
    const answer = await send(this.#deployment, this.ledger, api, person, { method, path, body });
    return answer && answer.status < 300 ? answer.body || {} : undefined;
  }
}
