// Streams are readable-stream: 3 for Node 10, and 4 with `patches/readable-stream.patch` for the later versions.
'use strict';

const Stream = require('./internal/legacy_stream');

function node10Streams() {
  const { Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline } = require('readable-stream-3');
  return Object.assign(Stream, { Stream, Readable, Writable, Duplex, Transform, PassThrough, finished, pipeline });
}

/** @this {any} */
function disposeOfWritable() {
  const { AbortError } = require('readable-stream/lib/ours/errors');
  if (!this.destroyed) this.destroy(this.writableFinished ? null : new AbortError());
  return new Promise((resolve, reject) => {
    Stream.finished(this, (error) => (error && error.name !== 'AbortError' ? reject(error) : resolve(null)));
  });
}

/** Node 20 lets a writable be disposed of too, and Node 22 does either in an async function. */
function updateDisposal() {
  Stream.Writable.prototype[Symbol.asyncDispose] = disposeOfWritable;
  if (host.major < 22) return;
  for (const { prototype } of [Stream.Readable, Stream.Writable]) {
    const dispose = prototype[Symbol.asyncDispose];
    prototype[Symbol.asyncDispose] = async function () {
      await dispose.call(this);
    };
  }
}

function laterStreams() {
  require('readable-stream/lib/stream'); // It adds the other classes to the base.
  if (host.major >= 20) updateDisposal();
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
