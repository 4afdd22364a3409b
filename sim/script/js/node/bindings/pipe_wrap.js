// Unix sockets. Each is known by its file, unless its name is abstract.
'use strict';

const { encode, encodings } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');
const { isTaken } = require('../system/addresses');
const { StreamHandle, connectionOf, insideOf, startListening, statusOf } = require('../system/stream_handle');

const longestPath = 108;

const isAbstract = (/** @type {string} */ name) => name.startsWith('\0');
/** An older Node cuts it short. */
const isTooLong = (/** @type {string} */ name) =>
  host.major >= 22 && encode(name, encodings.utf8).length > longestPath;

const calls = () => require('../system/file_calls');
const files = () => require('../system/files');

/** @type {(use: 'sees' | 'changes', path: string, step: () => void) => string | undefined} It gives the fault. */
function onFile(use, path, step) {
  const { touching } = require('../system/file_requests');
  try {
    binding('work').waive(() => require('../system/races').runNow({ ...touching(use, path), steps: [step] }));
    return undefined;
  } catch (fault) {
    if (fault instanceof files().Fault) return fault.code;
    throw fault;
  }
}

class Pipe extends StreamHandle {
  /** @param {string} name */
  bind(name) {
    const inside = insideOf(this);
    if (inside.endpoint.local !== undefined || isTooLong(name)) return statusOf('EINVAL');
    if (isAbstract(name)) {
      if (isTaken(name)) return statusOf('EADDRINUSE');
      inside.endpoint.local = name;
      return 0;
    }
    const fault = onFile('changes', name, () => {
      inside.endpoint.local = calls().create(calls().locate(name, false), files().kinds.socket, 0o777).identity;
      inside.path = name;
    });
    return statusOf(fault && ({ EEXIST: 'EADDRINUSE', ENOENT: 'EACCES' }[fault] ?? fault));
  }

  listen() {
    const { endpoint, isClosed } = insideOf(this);
    if (isClosed || !endpoint.local) return statusOf('EINVAL');
    startListening(this);
    return 0;
  }

  /** @type {(request: object, name: string) => number} */
  connect(request, name) {
    const { endpoint } = insideOf(this);
    if (isTooLong(name)) return statusOf('EINVAL');
    let address = name;
    const find = () => void (address = calls().permitted(calls().existing(name).entry, 2).identity);
    const fault = endpoint.remote ? 'EISCONN' : isAbstract(name) ? undefined : onFile('sees', name, find);
    if (fault) endpoint.failToConnect(connectionOf(this, request), fault);
    else endpoint.connect(address, connectionOf(this, request));
    return 0;
  }

  /** @param {number} wanted Whether all may read, write or both. */
  fchmod(wanted) {
    const { path } = insideOf(this);
    if (path === undefined) return statusOf('ENOENT');
    const { UV_READABLE, UV_WRITABLE } = shapeOf('pipe_wrap').constants;
    const rights = (wanted & UV_READABLE ? 0o444 : 0) | (wanted & UV_WRITABLE ? 0o222 : 0);
    return statusOf(onFile('changes', path, () => {
      const { entry } = calls().existing(path);
      calls().changeStatus(entry, { mode: entry.mode | rights });
    }));
  }

  /** @param {unknown} done libuv removes whatever has the name now. */
  close(done) {
    const { path, isClosed } = insideOf(this);
    if (path !== undefined && !isClosed) onFile('changes', path, () => calls().remove(path, false));
    super.close(done);
  }
}

module.exports = { Pipe, PipeConnectWrap: class PipeConnectWrap {} };
