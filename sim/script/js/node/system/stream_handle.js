// What Node's TCP and Pipe handles share. A handle is one end of a connection, or a listener.
'use strict';

const { streamBaseState: state } = require('../bindings/stream_wrap');
const { asBuffer, concat, encode, encodingNamed, encodings, viewOf } = require('../library/bytes');
const { nativeError } = require('../library/errors');
const { shapeOf } = require('../library/shapes');
const { register, unregister } = require('./addresses');
const { captureContext } = require('./libuv');
const { Endpoint, Listener } = require('./loopback');

const handles = binding('handles');

const slots = shapeOf('stream_wrap');

/** What libuv reads at a time. */
const readSize = 64 * 1024;

/** @type {(error?: string) => number} */
const statusOf = (error) => (error ? shapeOf('uv')[`UV_${error}`] : 0);

/**
 * The part of a handle that Node keeps in C++.
 * @typedef {object} Inside
 * @property {InstanceType<typeof Endpoint>} endpoint A server's has only its address.
 * @property {InstanceType<typeof Listener>} [listener]
 * @property {(bytes: Uint8Array) => void} [consumer] It takes what is read, in the place of `onread`.
 * @property {string} [path] The file of a Unix socket that is bound.
 * @property {boolean} [isClosed]
 * @property {(callback: () => void) => () => void} [pool] Given the close callback, it gives what runs instead.
 */

/** @type {(handle: any) => Inside} */
let insideOf;

/** @type {(request: any, ...values: unknown[]) => (error?: string) => void} It keeps the async context of now. */
function completionOf(request, ...values) {
  const inContext = captureContext();
  return (error) => inContext(() => request.oncomplete?.(statusOf(error), ...values))();
}

class StreamHandle {
  /** @type {Inside} */
  #inside;
  /** @type {Function | undefined} */
  #onread;
  /** @type {Uint8Array | undefined} */
  #userBuffer;
  #bytesRead = 0;
  #bytesWritten = 0;

  static {
    insideOf = (handle) => handle.#inside;
    Object.assign(this.prototype, { isStreamBase: true });
  }

  /** @param {unknown} accepted An endpoint, where a listener makes the handle. */
  constructor(accepted) {
    binding('tracking').untracked('making a socket');
    const endpoint = accepted instanceof Endpoint ? accepted : new Endpoint();
    if (endpoint === accepted) endpoint.inContext = captureContext(false);
    this.#inside = { endpoint };
    endpoint.reader = {
      room: () => (!this.#inside.consumer && this.#userBuffer?.length) || readSize,
      data: (bytes) => this.#receive(bytes),
      end: (error = 'EOF') => this.#report(statusOf(error)),
    };
  }

  /** @param {Uint8Array} bytes */
  #receive(bytes) {
    this.#bytesRead += bytes.length;
    if (this.#inside.consumer) {
      this.#inside.consumer(bytes);
    } else if (this.#userBuffer) {
      this.#userBuffer.set(bytes);
      this.#userBuffer = this.#report(bytes.length) ?? this.#userBuffer;
    } else {
      this.#report(bytes.length, bytes);
    }
  }

  /** @type {(count: number, bytes?: Uint8Array) => Uint8Array | undefined} */
  #report(count, bytes) {
    if (!state) return this.#onread?.(count, bytes && asBuffer(bytes));
    state[slots.kReadBytesOrError] = count;
    const next = this.#onread?.(bytes?.buffer);
    state[slots.kReadBytesOrError] = 0; // No callback is to leave a trace for another.
    return next;
  }

  /** @type {(request: any, bytes: Uint8Array) => number | object} Given no request, it makes one if it has to wait. */
  #write(request, bytes) {
    const { endpoint, isClosed } = this.#inside;
    const made = request ?? { writeStatus: null };
    const isOpen = !isClosed && endpoint.local !== undefined;
    const outcome = isOpen ? endpoint.write(bytes, completionOf(made, this)) : 'EBADF';
    const waits = outcome === true;
    this.#bytesWritten += bytes.length;
    if (state) {
      state[slots.kBytesWritten] = bytes.length;
      state[slots.kLastWriteWasAsync] = Number(waits);
    } else {
      Object.assign(made, { bytes: bytes.length, async: waits });
    }
    return typeof outcome === 'string' ? statusOf(outcome) : waits && !request ? made : 0;
  }

  /** @type {(request: any, data: Uint8Array) => number | object} */
  writeBuffer(request, data) {
    if (ArrayBuffer.isView(data)) return this.#write(request, viewOf(data).slice());
    throw nativeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'Second argument must be a buffer');
  }

  /** @type {(request: any, chunks: any[], areBuffers: boolean) => number | object} Or each is before its encoding. */
  writev(request, chunks, areBuffers) {
    const pieces = [];
    for (let index = 0; index < chunks.length; index += areBuffers ? 1 : 2) {
      const chunk = chunks[index];
      pieces.push(typeof chunk === 'string' ? encode(chunk, encodingNamed(chunks[index + 1])) : viewOf(chunk));
    }
    return this.#write(request, concat(pieces));
  }

  static {
    for (const name of ['Ascii', 'Latin1', 'Ucs2', 'Utf8']) {
      this.prototype[`write${name}String`] = function (/** @type {any} */ request, /** @type {string} */ text) {
        return this.#write(request, encode(text, encodings[name.toLowerCase()]));
      };
    }
  }

  /** @param {object} request */
  shutdown(request) {
    const { endpoint, isClosed } = this.#inside;
    return statusOf(isClosed ? 'ENOTCONN' : endpoint.shutDown(completionOf(request)));
  }

  readStart() {
    const { endpoint, isClosed } = this.#inside;
    if (isClosed || endpoint.remote === undefined) return statusOf(isClosed ? 'EINVAL' : 'ENOTCONN');
    endpoint.setReading(true);
    return 0;
  }

  readStop() {
    this.#inside.endpoint.setReading(false);
    return 0;
  }

  /** @param {Uint8Array} buffer */
  useUserBuffer(buffer) {
    this.#userBuffer = buffer;
  }

  /** @param {unknown} done */
  close(done) {
    closeHandle(this, done, false);
  }

  ref() {
    this.#setReferenced(true);
  }

  unref() {
    this.#setReferenced(false);
  }

  /** @param {boolean} isReferenced */
  #setReferenced(isReferenced) {
    this.#inside.endpoint.hold.update({ isReferenced });
    this.#inside.listener?.hold.update({ isReferenced });
  }

  hasRef() {
    return !this.#inside.isClosed && this.#inside.endpoint.hold.isReferenced;
  }

  open() {
    unsupported('a socket on a file descriptor', 'listen on or connect to a port or a path');
  }

  /** An agent gives a socket that it uses again the async context of its new request. */
  asyncReset() {
    this.#inside.endpoint.inContext = captureContext();
  }

  getAsyncId() {
    return 1;
  }

  getProviderType() {
    return 0;
  }

  get onread() {
    return this.#onread;
  }

  set onread(callback) {
    this.#onread = callback;
  }

  get bytesRead() {
    return this.#bytesRead;
  }

  get bytesWritten() {
    return this.#bytesWritten;
  }

  get writeQueueSize() {
    return this.#inside.endpoint.unsentSize;
  }

  /** It is above those of files. */
  get fd() {
    const { endpoint, isClosed } = this.#inside;
    return isClosed || endpoint.local === undefined ? statusOf(isClosed ? 'EINVAL' : 'EBADF') : 1024 + endpoint.id;
  }

  get _externalStream() {
    return this;
  }
}

/** @type {(handle: object, done: unknown, resets: boolean) => void} */
function closeHandle(handle, done, resets) {
  const inside = insideOf(handle);
  if (inside.isClosed) return;
  inside.isClosed = true;
  const callback = typeof done === 'function' ? () => done.call(handle) : undefined;
  const { endpoint, pool } = inside;
  if (!inside.listener) return endpoint.close(callback && pool ? pool(endpoint.inContext(callback)) : callback, resets);
  unregister(inside.listener);
  inside.listener.close();
  return callback ? handles.close('server.close', callback) : handles.closeSilently();
}

/** @type {(handle: any, isIPv6Only?: boolean) => void} The handle has an address that is free. */
function startListening(handle, isIPv6Only) {
  const inside = insideOf(handle);
  if (inside.listener) return;
  const { local = '', hold } = inside.endpoint;
  const listener = new Listener(local, (endpoint) => handle.onconnection(0, new handle.constructor(endpoint)));
  listener.hold.update({ isReferenced: hold.isReferenced });
  inside.listener = Object.assign(listener, { isIPv6Only });
  register(listener);
}

/** @type {(handle: object, request: object) => (error?: string) => void} */
const connectionOf = (handle, request) => completionOf(request, handle, request, true, true);

module.exports = { StreamHandle, closeHandle, connectionOf, insideOf, startListening, statusOf };
