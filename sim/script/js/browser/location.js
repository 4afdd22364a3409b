// @globals location history
// Navigation within the page. Leaving the page is not modelled.
'use strict';

const { TaskSource } = require('./constants');
const { refuseMembers } = require('./refusals');
const { origin, pageUrl } = require('./urls');

/** @type {{ href: string, state: unknown }[]} */
const entries = [{ href: pageUrl, state: null }];
const current = () => entries[entries.length - 1];

/** @param {string} url */
function resolved(url) {
  const { href } = current();
  if (url.startsWith('#')) return href.replace(/#.*/s, '') + url;
  return new (require('../shared/url').URL)(url, href).href;
}

/**
 * https://html.spec.whatwg.org/#navigate-fragid
 * @param {string} url
 * @param {boolean} [replaces]
 */
function navigate(url, replaces = false) {
  const oldURL = current().href;
  const newURL = resolved(url);
  if (!newURL.startsWith(`${oldURL.replace(/#.*/s, '')}#`)) unsupported('leaving the page');
  if (replaces || newURL === oldURL) entries.pop();
  entries.push({ href: newURL, state: null });
  require('./dom/scrolling').scrollToFragment(newURL.slice(newURL.indexOf('#') + 1));
  const { HashChangeEvent, PopStateEvent } = require('./events');
  const { fire } = require('./listeners');
  if (newURL !== oldURL || binding('loop').browser() !== 'firefox') fire(globalThis, new PopStateEvent('popstate'));
  if (newURL === oldURL) return;
  const announce = () => void fire(globalThis, new HashChangeEvent('hashchange', { oldURL, newURL }));
  binding('loop').queueTask(TaskSource.dom, announce, 'hashchange');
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
const partOf = (pattern) => pattern.exec(current().href)?.[1] ?? '';

const location = refuseMembers(
  {
    origin,
    protocol: 'http:',
    host: 'localhost',
    hostname: 'localhost',
    port: '',
    get href() {
      return current().href;
    },
    set href(url) {
      navigate(`${url}`);
    },
    get pathname() {
      return partOf(/\/\/[^/]*([^?#]*)/);
    },
    get search() {
      return partOf(/^[^?#]*(\?[^#]+)/);
    },
    get hash() {
      return partOf(/(#.+)/s);
    },
    set hash(value) {
      const url = `#${`${value}`.replace(/^#/, '')}`;
      if (resolved(url) !== current().href) navigate(url);
    },
    assign: (/** @type {string} */ url) => navigate(`${url}`),
    replace: (/** @type {string} */ url) => navigate(`${url}`, true),
    toString: () => current().href,
  },
  'location',
  ['reload'],
);

/** @type {(state: unknown, url: unknown) => { href: string, state: unknown }} */
const entryOf = (state, url) => ({
  href: url == null ? current().href : resolved(`${url}`),
  state: require('../shared/structured_clone').clone(state),
});

const history = refuseMembers(
  {
    get state() {
      return current().state;
    },
    get length() {
      return entries.length;
    },
    pushState: (state, _title, url) => void entries.push(entryOf(state, url)),
    replaceState: (state, _title, url) => void entries.splice(-1, 1, entryOf(state, url)),
  },
  'history',
  ['back', 'forward', 'go'],
);

module.exports = { followLink, history, location, navigate };
