// Unix sockets. Their paths are looked for among the files, but a socket is no file here.
'use strict';

const { encode, encodings } = require('../library/bytes');
const { load } = require('../library/modules');
const { isTaken } = require('../system/addresses');
const { StreamHandle, connectionOf, insideOf, startListening, statusOf } = require('../system/stream_handle');

const longestPath = 108;

const isAbstract = (/** @type {string} */ name) => name.startsWith('\0');
const resolved = (/** @type {string} */ name) => (isAbstract(name) ? name : load('path').resolve(name));
const exists = (/** @type {string} */ path) => !isAbstract(path) && require('../system/files').find(path) !== undefined;
/** An older Node cuts it short. */
const isTooLong = (/** @type {string} */ name) => host.major >= 22 && encode(name, encodings.utf8).length > longestPath;

class Pipe extends StreamHandle {
  /** @param {string} name */
  bind(name) {
    const { endpoint } = insideOf(this);
    if (endpoint.local !== undefined || isTooLong(name)) return statusOf('EINVAL');
    const path = resolved(name);
    if (isTaken(path) || exists(path)) return statusOf('EADDRINUSE');
    if (!isAbstract(path) && !exists(load('path').dirname(path))) return statusOf('EACCES');
    endpoint.local = path;
    return 0;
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
    const path = resolved(name);
    if (endpoint.remote) endpoint.failToConnect(connectionOf(this, request), 'EISCONN');
    else endpoint.connect(path, connectionOf(this, request), isAbstract(path) || exists(path) ? undefined : 'ENOENT');
    return 0;
  }

  /** The program is the only user. */
  fchmod() {
    return 0;
  }
}

module.exports = { Pipe, PipeConnectWrap: class PipeConnectWrap {} };
