// Streams are readable-stream: 3 for Node 10, and 4 with `patches/readable-stream.patch` for the later versions.
'use strict';

const Stream = require('./internal/legacy_stream');

function node10Streams() {
  const { Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline } = require('readable-stream-3');
  return Object.assign(Stream, { Stream, Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline });
}

function laterStreams() {
  require('readable-stream/lib/stream'); // It adds the other classes to the base.
  if (host.major >= 22) Stream.setDefaultHighWaterMark(false, 64 * 1024);
  for (const name of ['Readable', 'Writable', 'Duplex']) {
    Stream[name].fromWeb = () => unsupported(`stream.${name}.fromWeb`);
    Stream[name].toWeb = () => unsupported(`stream.${name}.toWeb`);
  }
  return Object.assign(Stream, { duplexPair: () => unsupported('stream.duplexPair') });
}

/** @type {StreamModule} */
const streams = host.major < 12 ? node10Streams() : laterStreams();

module.exports = streams;
