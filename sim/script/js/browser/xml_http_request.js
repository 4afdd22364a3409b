// @globals XMLHttpRequest XMLHttpRequestEventTarget
// https://xhr.spec.whatwg.org/
'use strict';

const { EventTarget } = require('./event_target');
const { domError } = require('./errors');
const { eventClass } = require('./events');
const { answerTo } = require('./fetch');
const { exposeTarget } = require('./handlers');
const { refuse } = require('./interfaces');
const { fire } = require('./listeners');
const { textOf } = require('./urls');

const ProgressEvent = eventClass('ProgressEvent');
const loop = binding('loop');

const states = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

class XMLHttpRequestEventTarget extends EventTarget {}

class XMLHttpRequest extends XMLHttpRequestEventTarget {
  readyState = states.UNSENT;
  status = 0;
  statusText = '';
  responseText = '';
  responseType = '';
  withCredentials = false;
  timeout = 0;
  #url = '';
  /** @type {ReturnType<typeof answerTo> | undefined} The answer whose headers have come. */
  #head;
  /** @type {ReturnType<typeof answerTo> | undefined} The answer that is on its way. */
  #answer;

  get response() {
    if (this.responseType === '' || this.responseType === 'text') return this.responseText;
    if (this.responseType !== 'json') refuse(`the responseType "${this.responseType}"`, 'use fetch');
    try {
      return this.readyState === states.DONE ? JSON.parse(this.responseText) : null;
    } catch {
      return null;
    }
  }

  /** @type {(method: string, url: string, isAsync?: boolean) => void} */
  open(_method, url, isAsync = true) {
    if (!isAsync) refuse('a synchronous XMLHttpRequest', 'use fetch, and await it');
    this.#url = `${url}`;
    this.#forget();
    if (this.readyState !== states.OPENED) this.#enter(states.OPENED);
  }

  setRequestHeader() {}

  get responseURL() {
    return this.#head?.url() ?? '';
  }

  /** @param {string} name */
  getResponseHeader(name) {
    return this.#head?.headers[`${name}`.toLowerCase()] ?? null;
  }

  getAllResponseHeaders() {
    return Object.entries(this.#head?.headers ?? {})
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join('');
  }

  send() {
    if (this.readyState !== states.OPENED || this.#answer) {
      throw domError("The object's state must be OPENED.", 'InvalidStateError');
    }
    if (this.timeout > 0) refuse('XMLHttpRequest.timeout', 'call abort() from a timer');
    const answer = (this.#answer = answerTo(this.#url));
    this.#report('loadstart');
    loop.fetch(() => {
      if (this.#answer !== answer) return;
      this.#head = answer;
      Object.assign(this, { status: answer.status, statusText: answer.statusText });
      // The body and its end may both have come already, ahead of all that the listeners queue.
      const steps = [() => this.#receive(answer), () => this.#finish(answer)];
      for (let left = steps.length; left > 0; left--) loop.readBody(() => steps.shift()?.(), answer.origin);
      this.#enter(states.HEADERS_RECEIVED);
    }, answer.origin);
  }

  abort() {
    const wasSent = this.#answer !== undefined;
    this.#forget();
    if (wasSent) {
      this.#enter(states.DONE);
      this.#report('abort', 'loadend');
    }
    if (this.readyState === states.DONE) this.readyState = states.UNSENT;
  }

  /** @param {ReturnType<typeof answerTo>} answer */
  #receive(answer) {
    if (this.#answer !== answer) return;
    this.responseText = textOf(answer.bytes);
    if (answer.bytes.byteLength > 0) this.#enter(states.LOADING);
    if (this.#answer === answer) this.#report('progress');
  }

  /** @param {ReturnType<typeof answerTo>} answer */
  #finish(answer) {
    if (this.#answer !== answer) return;
    this.#answer = undefined;
    this.#enter(states.DONE);
    this.#report('load', 'loadend');
  }

  #forget() {
    this.#answer = this.#head = undefined;
    Object.assign(this, { status: 0, statusText: '', responseText: '' });
  }

  /** @param {number} state */
  #enter(state) {
    this.readyState = state;
    fire(this, 'readystatechange');
  }

  /** @param {string[]} types */
  #report(...types) {
    const total = this.#head?.bytes.byteLength ?? 0;
    const fields = { lengthComputable: total > 0, loaded: total, total };
    for (const type of types) fire(this, new ProgressEvent(type, fields));
  }
}

exposeTarget(XMLHttpRequestEventTarget);
exposeTarget(XMLHttpRequest);

module.exports = { XMLHttpRequest, XMLHttpRequestEventTarget };
