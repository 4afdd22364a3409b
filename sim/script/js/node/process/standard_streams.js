// `process.stdout` and `process.stderr`, which are never full. Each becomes a Writable when `write` is not enough.
'use strict';

const { divertTo, print } = require('../console/console');
const { load } = require('../library/modules');
const { completeLater } = require('./late_members');
const process = require('./process');

const engine = binding('engine');

/** No version's high-water mark is lower. */
const mostAtOnce = 16 * 1024;

/** @param {1 | 2} fd */
function standardStream(fd) {
  let isWritable = false;
  /** @type {any} Holds a character that two writes share. */
  let decoder;

  function SyncWriteStream() {}
  /** @type {any} */
  const stream = Object.assign(new SyncWriteStream(), { fd, _isStdio: true, _type: 'fs', autoClose: false });

  /** Whether no program could tell a write from printing the text. */
  const isDirect = () => (!isWritable || isIdle(stream)) && process.nextTick === binding('process').nextTick;

  function makeWritable() {
    if (isWritable) return;
    isWritable = true;
    const { Writable } = load('stream');
    Object.setPrototypeOf(SyncWriteStream.prototype, Writable.prototype);
    Writable.call(stream, { autoDestroy: true, decodeStrings: false });
    Object.assign(stream, { readable: false, destroySoon: Writable.prototype.destroy });
  }

  Object.assign(SyncWriteStream.prototype, {
    /** @type {(chunk: any, ...rest: unknown[]) => boolean} */
    write(chunk, ...rest) {
      const isText = typeof chunk === 'string' && rest.length === 0;
      const isPlain = isText && engine.onEstimates(() => chunk.length) < mostAtOnce;
      if (isPlain && isDirect()) return print(chunk, fd === 2) ?? true;
      binding('library').whileLoading(makeWritable);
      return load('stream').Writable.prototype.write.call(stream, chunk, ...rest);
    },

    /** @type {(chunk: any, encoding: string, done: () => void) => void} */
    _write(chunk, encoding, done) {
      const isText = typeof chunk === 'string' && encoding === 'utf8';
      decoder ??= isText ? undefined : new (load('string_decoder').StringDecoder)();
      print(isText ? chunk : decoder.write(require('../library/bytes').bytesOf(chunk, encoding)), fd === 2);
      done();
    },

    /** @type {(error: unknown, done: (error: unknown) => void) => void} Node never lets go of the descriptor. */
    _destroy(error, done) {
      done(error);
      stream._undestroy();
    },

    /** @param {number} depth Node would print the private fields of a file, a pipe or a terminal. */
    [Symbol.for('nodejs.util.inspect.custom')](depth) {
      if (depth < 0) return '[SyncWriteStream]';
      return unsupported(`printing process.${fd === 1 ? 'stdout' : 'stderr'}`, 'leave it out of what is printed');
    },
  });
  // A pipe and a terminal have these, and they change nothing.
  for (const name of ['ref', 'setEncoding', 'unref']) SyncWriteStream.prototype[name] = () => stream;
  const { write } = stream;
  completeLater(stream, (key) => key !== 'isTTY' && key !== 'columns' && makeWritable());
  return { stream, isOrdinary: () => stream.write === write && !stream.isTTY && isDirect() };
}

/** @param {any} stream */
const isIdle = ({ _writableState: state }) => !state.corked && !state.ending && !state.writing && state.length === 0;

const [output, errors] = [standardStream(1), standardStream(2)];

/** @param {boolean} isProblem The stream that takes the console's text, unless printing it comes to the same. */
function sinkOf(isProblem) {
  const { stream, isOrdinary } = isProblem ? errors : output;
  return isOrdinary() ? undefined : stream;
}

const divert = () => divertTo(sinkOf);

function handOut() {
  // A module that is loading only keeps them.
  if (!binding('library').isLoading()) divert();
  return { stdout: output.stream, stderr: errors.stream };
}

module.exports = { divert, handOut };
