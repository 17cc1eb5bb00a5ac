// Python in a worker, one request at a time. It stops late code by itself; when it cannot, it falls
// silent, and is replaced.
"use strict";

class Python {
  static #SCRIPT = new URL("worker.js", document.currentScript.src);
  static #SPARE_SECONDS = 2;

  isReady = false;
  #settings;
  #worker;
  #started;
  #queue = Promise.resolve();

  constructor(settings) {
    this.#settings = settings;
  }

  /** Resolves to a reply, which holds `problem` if it could not start. */
  start() {
    return (this.#started ??= this.#start());
  }

  /** Resolves to { status, html }, or to { problem, detail }. */
  ask(request) {
    return (this.#queue = this.#queue.then(async () => {
      const started = await this.start();
      if (started.problem) return started;
      const reply = await this.#send(request, this.#settings.callSeconds + Python.#SPARE_SECONDS);
      if (reply.problem) {
        this.#stop();
        this.start();
      }
      return reply;
    }));
  }

  async #start() {
    this.#worker = new Worker(Python.#SCRIPT, { type: "module" });
    const reply = await this.#send(this.#settings, Infinity);
    this.isReady = !reply.problem;
    if (reply.problem) this.#stop();
    return reply.problem ? { ...reply, problem: "unavailable" } : reply;
  }

  #stop() {
    this.#worker.terminate();
    [this.isReady, this.#started] = [false, undefined];
  }

  #send(message, patience) {
    let timer;
    return new Promise((resolve) => {
      let silence = 0; // counted, not read off a clock, which runs on while a laptop sleeps
      timer = setInterval(() => (silence += 0.25) > patience && resolve({ problem: "time" }), 250);
      this.#worker.onmessage = ({ data }) => (data === "beat" ? (silence = 0) : resolve(data));
      this.#worker.onerror = (error) => resolve({ problem: "crash", detail: error.message });
      this.#worker.postMessage(message);
    }).finally(() => clearInterval(timer));
  }
}
