// Node 10 keeps the parts of a URL in an object, and the parser hands them to a callback.
'use strict';

const { shapeOf } = require('../../library/shapes');
const { asNative, domains, parse, standard } = require('../../library/urls');

const shape = shapeOf('url');
const defaultPorts = { __proto__: null, ftp: 21, file: null, http: 80, https: 443, ws: 80, wss: 443 };
const states = {
  [shape.kSchemeStart]: 'scheme start',
  [shape.kHost]: 'host',
  [shape.kHostname]: 'hostname',
  [shape.kPort]: 'port',
  [shape.kPathStart]: 'path start',
  [shape.kQuery]: 'query',
  [shape.kFragment]: 'fragment',
};

/** @param {any} parts */
const recordOf = (parts) => ({
  ...parts,
  scheme: parts.scheme.slice(0, -1),
  path: parts.flags & shape.URL_FLAGS_CANNOT_BE_BASE ? parts.path[0] : [...parts.path],
});

/** @type {(text: string, state: number, base: any, parts: any, done: Function, fail?: Function) => void} */
function parseParts(text, state, base, parts, done, fail) {
  const stateOverride = states[state];
  const start = parts && { ...recordOf(parts), path: [] };
  const input = state === shape.kSchemeStart ? `${text}:` : text;
  const url = parse(input, { baseURL: base && recordOf(base), url: start, stateOverride });
  if (!url) return void fail?.(shape.URL_FLAGS_FAILED, text);
  const facts = {
    CANNOT_BE_BASE: !Array.isArray(url.path),
    SPECIAL: url.scheme in defaultPorts,
    HAS_USERNAME: url.username,
    HAS_PASSWORD: url.password,
    HAS_HOST: url.host !== null,
    HAS_PATH: url.path.length > 0 || !Array.isArray(url.path),
    HAS_QUERY: url.query !== null,
    HAS_FRAGMENT: url.fragment !== null,
    IS_DEFAULT_SCHEME_PORT: parts && parts.port !== null && url.port === null,
  };
  const flags = Object.keys(facts).reduce((all, name) => all | (facts[name] ? shape[`URL_FLAGS_${name}`] : 0), 0);
  const hostname = url.host === null ? null : standard().serializeHost(url.host);
  const { scheme, username, password, port, path, query, fragment } = url;
  done(flags, `${scheme}:`, username, password, hostname, port, [path].flat(), query, fragment);
}

/** @param {string} text */
function encodeAuth(text) {
  const url = { username: '' };
  standard().setTheUsername(url, text.toWellFormed());
  return url.username;
}

module.exports = {
  ...domains,
  ...asNative({ encodeAuth, parse: parseParts, toUSVString: (text) => text.toWellFormed() }),
  setURLConstructor() {},
};
