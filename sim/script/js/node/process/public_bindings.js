// `process.binding`, which gives only the bindings that programs could reach before Node made the others internal.
'use strict';

const { internalBinding, load } = require('../library/modules');
const { wordsOf } = require('../../shared/words');

const lasting = wordsOf(`buffer cares_wrap config constants contextify fs fs_event_wrap icu inspector js_stream os
  pipe_wrap process_wrap spawn_sync stream_wrap tcp_wrap tls_wrap tty_wrap udp_wrap uv zlib`);
const deprecated = host.major < 24 ? wordsOf('async_wrap crypto http_parser signal_wrap url v8') : [];
const ofNode10 = host.major < 12 ? wordsOf('http2 performance serdes timer_wrap trace_events util') : [];

const warned = new Set();

/** @param {string} name */
function bindingNamed(name) {
  if (name === 'natives') {
    const { builtinModules } = require('../loader/builtin_modules');
    const source = require('../../shared/stand_in').standIn(
      "the source of one of Node's modules",
      false,
      'read only the names',
    );
    return Object.fromEntries(builtinModules.map((id) => [id.replace('node:', ''), source]));
  }
  if (name === 'util' && host.major >= 12) return load('internal/legacy/processbinding').util();
  if (![...lasting, ...deprecated, ...ofNode10].includes(name)) throw new Error(`No such module: ${name}`);
  if (deprecated.includes(name) && host.major >= 12 && !(host.major < 20 && warned.has(name))) {
    warned.add(name);
    require('./warnings').emitWarning(
      `Access to process.binding('${name}') is deprecated.`,
      'DeprecationWarning',
      'DEP0111',
    );
  }
  return internalBinding(name);
}

module.exports = { bindingNamed };
