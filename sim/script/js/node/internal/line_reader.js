// The `Interface` of `readline`, for input that is no terminal.
'use strict';

const EventEmitter = require('../events');
const { StringDecoder } = require('../string_decoder');
const { nodeError } = require('./errors');
const { onAbort } = require('./listeners');
const { nextTick } = require('./tick');

class Interface extends EventEmitter {
  line = '';
  terminal = false;
  paused = false;
  closed = false;
  #decoder = new StringDecoder('utf8');
  #unfinished = '';
  #sawReturn = false;
  #prompt;
  /** @type {{ query: string, callback: (answer: string) => void } | undefined} */
  #question;
  /** @type {any} */
  #lines;

  /** @param {...any} values Options, or an input and an output. */
  constructor(...values) {
    super();
    const { input, output, terminal, signal, prompt = '> ' } = values[0]?.input
      ? values[0]
      : { input: values[0], output: values[1], terminal: values[3] };
    if (terminal) unsupported('readline on a terminal');
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    const listeners = Object.entries({
      ...(host.major >= 16 && { error: (/** @type {unknown} */ error) => this.emit('error', error) }),
      data: (/** @type {string | Uint8Array} */ chunk) => this.#receive(chunk),
      end: () => {
        if (this.#unfinished !== '') this.emit('line', this.#unfinished);
        this.close();
      },
    });
    for (const [name, listener] of listeners) input.on(name, listener);
    this.once('close', () => listeners.forEach(([name, listener]) => input.removeListener(name, listener)));
    if (signal?.aborted) nextTick(() => this.close());
    else if (signal) this.once('close', onAbort(signal, () => this.close()));
    input.resume();
  }

  /** @param {string | Uint8Array} chunk */
  #receive(chunk) {
    const text = this.#decoder.write(chunk);
    const fresh = this.#sawReturn ? text.replace(/^\n/, '') : text;
    const lines = fresh.split(host.major >= 24 ? /\r\n|[\r\n\u2028\u2029]/ : /\r\n|[\r\n]/);
    this.#sawReturn = text.endsWith('\r');
    lines[0] = this.#unfinished + lines[0];
    this.#unfinished = lines.pop();
    for (const line of lines) {
      const question = this.#question;
      this.#question = undefined;
      if (question) question.callback(line);
      else this.emit('line', line);
    }
  }

  /** @param {number} since The first version that throws. */
  #requireOpen(since) {
    if (this.closed && host.major >= since) throw nodeError(Error, 'ERR_USE_AFTER_CLOSE', 'readline was closed');
  }

  /** @param {string} prompt */
  setPrompt(prompt) {
    this.#prompt = prompt;
  }

  getPrompt() {
    return this.#question?.query ?? this.#prompt;
  }

  prompt() {
    if (this.paused) this.resume();
    this.output?.write(this.getPrompt());
  }

  /**
   * @param {string} query
   * @param {any} options
   * @param {any} [callback]
   */
  question(query, options, callback = options) {
    if (options?.signal?.aborted || typeof callback !== 'function') return;
    this.#requireOpen(17);
    const question = (this.#question ??= { query, callback });
    if (options?.signal) onAbort(options.signal, () => question === this.#question && this.#cancelQuestion());
    this.prompt();
  }

  #cancelQuestion() {
    this.#question = undefined;
    this.output?.write('\r\n');
  }

  /** @param {string | Uint8Array} chunk */
  write(chunk) {
    this.#requireOpen(24);
    if (this.paused) this.resume();
    this.#receive(chunk);
  }

  pause() {
    return this.#setPaused(true, 'pause');
  }

  resume() {
    return this.#setPaused(false, 'resume');
  }

  /**
   * @param {boolean} paused
   * @param {'pause' | 'resume'} verb
   */
  #setPaused(paused, verb) {
    this.#requireOpen(24);
    if (this.paused === paused) return undefined;
    this.input[verb]();
    this.paused = paused;
    this.emit(verb);
    return this;
  }

  close() {
    if (this.closed) return;
    this.pause();
    this.closed = true;
    this.emit('close');
  }

  [Symbol.asyncIterator]() {
    if (host.major < 12) unsupported('iterating over readline on Node 10');
    if (host.major < 20) return (this.#lines ??= this.#streamOfLines())[Symbol.asyncIterator]();
    const { EventIterator } = require('./event_helpers');
    const options = { close: ['close'], highWaterMark: 1024 };
    return (this.#lines ??= new EventIterator(this, 'line', options, (/** @type {unknown[]} */ [line]) => line));
  }

  #streamOfLines() {
    const onLine = (/** @type {string} */ line) => lines.push(line) || this.pause();
    const onClose = () => lines.push(null);
    const lines = new (require('../stream').Readable)({
      objectMode: true,
      read: () => this.resume(),
      destroy: (/** @type {unknown} */ error, /** @type {(error: unknown) => void} */ done) => {
        this.off('line', onLine).off('close', onClose).close();
        done(error);
      },
    });
    this.on('error', (/** @type {unknown} */ error) => lines.destroy(error)).on('line', onLine).on('close', onClose);
    return lines;
  }
}

module.exports = { Interface };
