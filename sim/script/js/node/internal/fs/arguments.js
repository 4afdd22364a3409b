// Paths, options and data as `fs` takes them, and the errors that it gives for them.
'use strict';

const { join } = require('../paths');
const { describeCode, systemError } = require('../system');

const errors = () => require('../errors');
/** Most calls need no Buffer, which is slow to load. */
const buffers = () => require('../../buffer').Buffer;

/** A real machine has these, so it would be a guess to say that a file in one is missing. */
const systemFolders = ['bin', 'dev', 'etc', 'home', 'lib', 'opt', 'proc', 'root', 'sys', 'usr', 'var'];

/** @typedef {{ given: string, absolute: string }} Place */

/**
 * @param {any} path
 * @returns {Place}
 */
function placeOf(path, name = 'path') {
  let given = path;
  if (path instanceof Uint8Array) given = binding('engine').decodeUtf8(path);
  else if (typeof path?.href === 'string') given = require('../../url').fileURLToPath(path);
  if (typeof given !== 'string') throw errors().invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  if (given.includes('\0')) {
    throw errors().invalidArgValue(name, path, 'must be a string, Uint8Array, or URL without null bytes');
  }
  const absolute = join(require('../process_facts').cwd(), given);
  const [, top] = absolute.split('/');
  const leavesRoot = !given.startsWith('/') && top !== 'app';
  if (leavesRoot || systemFolders.includes(top)) unsupported(`the file ${given}, outside the program's root,`);
  return { given, absolute: given === '' ? '' : absolute };
}

/**
 * @param {any} options An object, or the name of an encoding.
 * @returns {Record<string, any>}
 */
function optionsOf(options) {
  if (options == null || typeof options === 'function') return {};
  const read = typeof options === 'string' ? { encoding: options } : options;
  if (typeof read !== 'object') throw errors().invalidArgType('options', ['string', 'Object'], options);
  if (read.encoding && !/^(buffer|utf-?8)$/.test(read.encoding) && !buffers().isEncoding(read.encoding)) {
    throw errors().invalidArgValue('encoding', read.encoding, 'is invalid encoding');
  }
  return read;
}

/**
 * A copy of the bytes to write.
 * @param {any} data
 * @param {string} [encoding]
 * @returns {Uint8Array}
 */
function bytesToWrite(data, encoding) {
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  if (typeof data === 'string' && !encoding) return new Uint8Array(binding('engine').encodeUtf8(data));
  if (typeof data === 'string' || host.major < 14) return buffers().from(String(data), encoding ?? undefined);
  throw errors().invalidArgType('data', ['string', 'Buffer', 'TypedArray', 'DataView'], data);
}

/**
 * Gives the arguments of a `read`, from its buffer on, with the buffer that Node takes if there is none.
 * @param {any[]} values
 */
const withReadBuffer = (values) =>
  ArrayBuffer.isView(values[0]) ? values : [values[0]?.buffer ?? buffers().alloc(16384), ...values];

/**
 * @param {import('../system').SystemCode} code
 * @param {string} syscall
 * @param {Place} [place]
 * @param {Place} [destination]
 */
function fileError(code, syscall, place, destination) {
  const paths = `${place ? ` '${place.given}'` : ''}${destination ? ` -> '${destination.given}'` : ''}`;
  const details = { ...(place && { path: place.given }), ...(destination && { dest: destination.given }) };
  return systemError(`${code}: ${describeCode(code)}, ${syscall}${paths}`, code, syscall, details);
}

module.exports = { buffers, bytesToWrite, fileError, optionsOf, placeOf, withReadBuffer };
