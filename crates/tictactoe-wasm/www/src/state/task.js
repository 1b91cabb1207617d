/** Background work of which only the latest run may land. */
export class Task {
  #run = new AbortController();
  #onFailure;

  /** @param {() => void} onFailure */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  cancel() {
    this.#run.abort();
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  restart(work) {
    this.cancel();
    this.#run = new AbortController();
    const { signal } = this.#run;
    work(signal).catch(() => signal.aborted || this.#onFailure());
  }
}
