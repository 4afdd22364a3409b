// @globals location history Location History
// Navigation within the page. Leaving the page is not modelled.
'use strict';

const { TaskSource, origin } = require('./constants');
const { domError } = require('./errors');
const { expose, instanceOf, refuse } = require('./interfaces');
const { absoluteUrl, address } = require('./urls');

/** @type {unknown[]} The state of each entry of the history. */
const states = [null];

const withoutFragment = (/** @type {string} */ url) => url.replace(/#.*/s, '');

/**
 * https://html.spec.whatwg.org/#navigate-fragid
 * @param {string} url
 * @param {boolean} [replaces]
 */
function navigate(url, replaces = false) {
  const oldURL = address.href;
  const newURL = absoluteUrl(url) ?? '';
  if (!newURL.startsWith(`${withoutFragment(oldURL)}#`)) refuse('leaving the page');
  if (replaces || newURL === oldURL) states.pop();
  states.push(null);
  address.href = newURL;
  require('./dom/scrolling').scrollToFragment(newURL.slice(newURL.indexOf('#') + 1));
  const { newEvent } = require('./events');
  const { fire } = require('./listeners');
  const loop = binding('loop');
  if (newURL !== oldURL || loop.browser() !== 'firefox') fire(globalThis, newEvent('PopStateEvent', 'popstate'));
  if (newURL === oldURL) return;
  const announce = () => void fire(globalThis, newEvent('HashChangeEvent', 'hashchange', { oldURL, newURL }));
  loop.queueTask(TaskSource.dom, announce, 'hashchange');
}

/**
 * Firefox follows a link in a task of its own.
 * @param {string} url
 */
function followLink(url) {
  const loop = binding('loop');
  if (loop.browser() === 'firefox') loop.queueTask(TaskSource.dom, () => navigate(url), 'link');
  else navigate(url);
}

/** @param {RegExp} pattern */
const partOf = (pattern) => pattern.exec(address.href)?.[1] ?? '';

class Location {}

const location = instanceOf(Location, {
  origin,
  get href() {
    return address.href;
  },
  set href(url) {
    navigate(`${url}`);
  },
  get hash() {
    return partOf(/(#.+)/s);
  },
  set hash(value) {
    const url = `${withoutFragment(address.href)}#${`${value}`.replace(/^#/, '')}`;
    if (absoluteUrl(url) !== address.href) navigate(url);
  },
  assign: (/** @type {string} */ url) => navigate(`${url}`),
  replace: (/** @type {string} */ url) => navigate(`${url}`, true),
  toString: () => address.href,
});

const parts = {
  protocol: /^(\w+:)/, host: /\/\/([^/]*)/, hostname: /\/\/([^/]*)/, port: /()/, pathname: /\/\/[^/]*([^?#]*)/,
  search: /^[^?#]*(\?[^#]+)/,
};
for (const [name, pattern] of Object.entries(parts)) {
  const set = () => refuse('leaving the page');
  Object.defineProperty(location, name, { get: () => partOf(pattern), set, enumerable: true });
}

/** @type {(state: unknown, url: unknown, index: number) => void} */
function setEntry(state, url, index) {
  const copy = require('./structured_clone').clone(state);
  const href = url == null || url === '' ? address.href : absoluteUrl(`${url}`);
  if (!href?.startsWith(`${origin}/`)) throw domError(`A history state cannot have the URL '${url}'.`, 'SecurityError');
  states[index] = copy;
  address.href = href;
}

class History {
  scrollRestoration = 'auto';

  get state() {
    return states.at(-1);
  }

  get length() {
    return states.length;
  }

  /** @type {(state: unknown, title: unknown, url?: unknown) => void} */
  pushState(state, _title, url) {
    setEntry(state, url, states.length);
  }

  /** @type {(state: unknown, title: unknown, url?: unknown) => void} */
  replaceState(state, _title, url) {
    setEntry(state, url, states.length - 1);
  }
}

module.exports = { History: expose(History), Location: expose(Location), followLink, history: new History(), location };
