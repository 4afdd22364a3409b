// @globals AbortController AbortSignal Blob BroadcastChannel Buffer ByteLengthQueuingStrategy CloseEvent
// @globals CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream
// @globals ErrorEvent Event EventTarget File FormData Headers MessageChannel MessageEvent MessagePort Navigator
// @globals Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
// @globals PerformanceObserverEntryList PerformanceResourceTiming QuotaExceededError ReadableByteStreamController
// @globals ReadableStream ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController
// @globals ReadableStreamDefaultReader Request Response SubtleCrypto TextDecoder TextDecoderStream TextEncoder
// @globals TextEncoderStream TransformStream TransformStreamDefaultController URL URLSearchParams WebSocket
// @globals WritableStream WritableStreamDefaultController WritableStreamDefaultWriter
// @globals atob btoa crypto fetch navigator structuredClone
// The globals that Node takes from its library when they are first read.
'use strict';

const { wordsOf } = require('../../shared/words');
const { use } = require('./modules');

const undici = 'internal/deps/undici/undici';

/** The modules that export each. Where a name has two, the first that has it wins. */
const homes = {
  buffer: 'Buffer atob btoa',
  'internal/abort_controller': 'AbortController AbortSignal',
  'internal/blob': 'Blob',
  'internal/crypto/webcrypto': 'Crypto CryptoKey SubtleCrypto crypto',
  'internal/encoding': 'TextDecoder TextEncoder',
  'internal/event_target': 'CustomEvent Event EventTarget',
  'internal/file': 'File',
  'internal/navigator': 'Navigator navigator',
  'internal/structured_clone': 'structuredClone',
  'internal/url': 'URL URLSearchParams',
  'internal/webstreams/compression': 'CompressionStream DecompressionStream',
  'internal/webstreams/encoding': 'TextDecoderStream TextEncoderStream',
  'internal/webstreams/queuingstrategies': 'ByteLengthQueuingStrategy CountQueuingStrategy',
  'internal/webstreams/readablestream': `ReadableByteStreamController ReadableStream ReadableStreamBYOBReader
    ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableStreamDefaultReader`,
  'internal/webstreams/transformstream': 'TransformStream TransformStreamDefaultController',
  'internal/webstreams/writablestream': 'WritableStream WritableStreamDefaultController WritableStreamDefaultWriter',
  'internal/worker/io': 'BroadcastChannel MessageChannel MessageEvent MessagePort',
  'internal/worker/js_transferable': 'structuredClone',
  'binding:messaging': 'DOMException QuotaExceededError structuredClone',
  perf_hooks: `Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming`,
  [undici]: 'CloseEvent ErrorEvent FormData Headers MessageEvent Request Response WebSocket',
};

/** @param {string} name */
function find(name) {
  for (const [id, names] of Object.entries(homes)) {
    const found = wordsOf(names).includes(name) && binding('library').has(id) ? use(id)[name] : undefined;
    if (found !== undefined) return found;
  }
  return unsupported(name);
}

for (const name of new Set(Object.values(homes).flatMap(wordsOf))) {
  Object.defineProperty(exports, name, { get: () => find(name) });
}

/** Node 18's promise settles later, since it is that of an async function. */
exports.fetch = host.major < 20
  ? async function fetch(input, init = undefined) {
    return use(undici).fetch(input, init);
  }
  : function fetch(input, init = undefined) {
    return use(undici).fetch(input, init);
  };
