import { Refusal } from './protocol.js';

/** The simulator's own limits end a request long before this. */
const mostRequestMs = 30_000;
/** A request that is no longer wanted may go on for this long, which saves starting another worker. */
const graceMs = 100;

/** @param {string} name */
async function download(name) {
  const response = await fetch(FILES[name]).catch(() => null);
  if (!response?.ok) throw new Refusal(`${FILES[name]} could not be loaded; check the connection and reload the page`);
  return response;
}

async function compileModule() {
  if (location.protocol === 'file:') {
    throw new Refusal('the playground needs a web server; run "python3 -m http.server" in its folder');
  }
  const { body } = await download('tickwise.wasm');
  // Not every server knows the type, without which browsers refuse to compile as they download.
  return WebAssembly.compileStreaming(new Response(body, { headers: { 'content-type': 'application/wasm' } }));
}

/** @param {number} major */
async function downloadLibrary(major) {
  const { body } = await download(`node-${major}.pack`);
  return new Response(body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Puts requests to a worker in turn, and replaces one that is stuck or has crashed. */
export class Simulator {
  #module = compileModule();
  /** @type {Map<number, ArrayBuffer>} */
  #libraries = new Map();
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();
  /** @type {Map<number, Promise<void>>} */
  #downloads = new Map();
  #onDownload;

  /** @param {(major: number) => void} onDownload Hears that a version of Node's library is on its way. */
  constructor(onDownload) {
    this.#onDownload = onDownload;
  }

  /**
   * Rejects with a Refusal, or with the signal's reason.
   * @template {keyof import('./protocol.js').Requests} Name
   * @param {Name} ask
   * @param {import('./protocol.js').Requests[Name][0]} members
   * @param {AbortSignal} signal
   * @returns {Promise<import('./protocol.js').Requests[Name][1]>}
   */
  async ask(ask, members, signal = new AbortController().signal) {
    const request = JSON.stringify({ ask, ...members }, (_, value) => value.toWellFormed?.() ?? value);
    for (;;) {
      const turn = this.#lastTurn.then(() => this.#exchange(request, signal));
      this.#lastTurn = turn.catch(() => {});
      const reply = await turn;
      signal.throwIfAborted();
      if (reply.crash) throw new Refusal(reply.crash);
      if (reply.refusal) throw new Refusal(reply.refusal.message, reply.refusal.site);
      if (!reply.library) return /** @type {import('./protocol.js').Requests[Name][1]} */ (reply);
      await this.#addLibrary(reply.library);
    }
  }

  /** @param {number} major */
  async #addLibrary(major) {
    this.#onDownload(major);
    const arrival =
      this.#downloads.get(major) ??
      downloadLibrary(major).then((pack) => {
        this.#libraries.set(major, pack);
        this.#worker?.postMessage({ major, pack });
      });
    this.#downloads.set(major, arrival);
    await arrival.finally(() => this.#downloads.delete(major));
  }

  /** @param {WebAssembly.Module} module */
  #startWorker(module) {
    const worker = new Worker(FILES['worker.js']);
    worker.postMessage({ module });
    for (const [major, pack] of this.#libraries) worker.postMessage({ major, pack });
    return worker;
  }

  /**
   * @param {string} request
   * @param {AbortSignal} signal
   * @returns {Promise<import('./protocol.js').Setback>}
   */
  async #exchange(request, signal) {
    const module = await this.#module;
    signal.throwIfAborted();
    const worker = (this.#worker ??= this.#startWorker(module));
    /** @type {PromiseWithResolvers<import('./protocol.js').Setback>} */
    const { promise, resolve } = Promise.withResolvers();
    const stuck = { crash: `the program passed the limit of ${mostRequestMs / 1000} s; run it with npx tickwise` };
    let timer = setTimeout(resolve, mostRequestMs, stuck);
    const hurry = () => {
      clearTimeout(timer);
      timer = setTimeout(resolve, graceMs, stuck);
    };
    signal.addEventListener('abort', hurry);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ crash: 'the simulator could not start; reload the page' });
    worker.postMessage({ request });

    const reply = await promise;
    clearTimeout(timer);
    signal.removeEventListener('abort', hurry);
    if (reply.crash) {
      worker.terminate();
      this.#worker = null;
    }
    return reply;
  }
}
