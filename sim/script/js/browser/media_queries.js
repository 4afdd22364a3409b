// @globals matchMedia MediaQueryList
// The viewport and the user's preferences never change, so neither does the answer to a query.
'use strict';

const { EventTarget } = require('./event_target');
const { viewport } = require('./constants');
const { exposeTarget } = require('./handlers');
const { refuse } = require('./interfaces');

/** @type {Record<string, string>} */
const features = {
  orientation: 'landscape', hover: 'hover', pointer: 'fine', 'prefers-color-scheme': 'light',
  'prefers-reduced-motion': 'no-preference', 'prefers-contrast': 'no-preference', 'forced-colors': 'none',
};

/** @param {string} term */
function holds(term) {
  if (/^(?:all|screen|print)$/.test(term)) return term !== 'print';
  const [, bound, name, value] = /^\(\s*(min-|max-|)([\w-]+)\s*(?::\s*(\S+)\s*)?\)$/.exec(term) ?? [];
  if (bound === '' && Object.hasOwn(features, name)) {
    return value ? value === features[name] : !/^no/.test(features[name]);
  }
  const length = /^(?:width|height)$/.test(name) && /^([\d.]+)(px|r?em)$/.exec(value);
  if (!length) return refuse(`the media query ${term}`);
  const excess = viewport[name] - Number(length[1]) * (length[2] === 'px' ? 1 : 16);
  return excess === 0 || bound === (excess > 0 ? 'min-' : 'max-');
}

/** @param {string} list */
const matchesMedia = (list) =>
  list.split(',').some((query) => {
    const [, word, terms] = /** @type {string[]} */ (/^(not |only |)(.*)/s.exec(query.trim().toLowerCase() || 'all'));
    return terms.split(/\s+and\s+/).every(holds) !== (word === 'not ');
  });

class MediaQueryList extends EventTarget {
  media = '';

  get matches() {
    return matchesMedia(this.media);
  }

  addListener() {}
  removeListener() {}
}

const matchMedia = (/** @type {string} */ query) => Object.assign(new MediaQueryList(), { media: `${query}`.trim() });

module.exports = { MediaQueryList: exposeTarget(MediaQueryList), matchMedia, matchesMedia };
