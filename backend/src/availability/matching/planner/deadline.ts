/** A moment by which to stop. It measures effort, not business time. */
export class Deadline {
  readonly #began = performance.now();
  readonly #seconds: number;

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  get secondsLeft(): number {
    return Math.max(0, this.#seconds - (performance.now() - this.#began) / 1000);
  }

  get hasPassed(): boolean {
    return this.secondsLeft === 0;
  }

  /** From 0 at the start to 1 when time is up. */
  get progress(): number {
    return this.hasPassed ? 1 : 1 - this.secondsLeft / this.#seconds;
  }

  /** An earlier deadline, after this fraction of the time that is left. */
  share(fraction: number): Deadline {
    return new Deadline(this.secondsLeft * fraction);
  }
}
