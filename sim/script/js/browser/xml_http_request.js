// @globals XMLHttpRequest
// https://xhr.spec.whatwg.org/
'use strict';

const { EventTarget } = require('../shared/event_target');
const { ProgressEvent } = require('./events');
const { answerTo } = require('./fetch');
const { defineHandlers } = require('./global_scope');
const { fire } = require('./listeners');
const { domError, refuseMembers } = require('./refusals');
const { textOf } = require('./urls');

const loop = binding('loop');

const states = { UNSENT: 0, OPENED: 1, HEADERS_RECEIVED: 2, LOADING: 3, DONE: 4 };

class XMLHttpRequest extends EventTarget {
  readyState = states.UNSENT;
  status = 0;
  statusText = '';
  responseText = '';
  responseType = '';
  #url = '';
  /** @type {ReturnType<typeof answerTo> | undefined} The answer that is on its way. */
  #answer;

  get response() {
    if (this.responseType === '' || this.responseType === 'text') return this.responseText;
    if (this.responseType !== 'json') unsupported(`the responseType "${this.responseType}"`);
    try {
      return this.readyState === states.DONE ? JSON.parse(this.responseText) : null;
    } catch {
      return null;
    }
  }

  /** @type {(method: string, url: string, isAsync?: boolean) => void} */
  open(_method, url, isAsync = true) {
    if (!isAsync) unsupported('a synchronous XMLHttpRequest');
    this.#url = `${url}`;
    this.#forget();
    if (this.readyState !== states.OPENED) this.#enter(states.OPENED);
  }

  setRequestHeader() {}

  send() {
    if (this.readyState !== states.OPENED || this.#answer) {
      throw domError("The object's state must be OPENED.", 'InvalidStateError');
    }
    const answer = (this.#answer = answerTo(this.#url));
    this.#report('loadstart');
    loop.fetch(() => {
      if (this.#answer !== answer) return;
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
    this.#answer = undefined;
    Object.assign(this, { status: 0, statusText: '', responseText: '' });
  }

  /** @param {number} state */
  #enter(state) {
    this.readyState = state;
    fire(this, 'readystatechange');
  }

  /** @param {string[]} types */
  #report(...types) {
    for (const type of types) fire(this, new ProgressEvent(type));
  }
}

Object.assign(XMLHttpRequest, states);
Object.assign(XMLHttpRequest.prototype, states);
defineHandlers(XMLHttpRequest.prototype, [
  'readystatechange', 'loadstart', 'progress', 'abort', 'error', 'load', 'loadend',
]);
refuseMembers(XMLHttpRequest.prototype, 'XMLHttpRequest', [
  'timeout',
  'upload',
  'responseXML',
  'getResponseHeader',
  'getAllResponseHeaders',
  'overrideMimeType',
  'responseURL',
]);

module.exports = { XMLHttpRequest };
