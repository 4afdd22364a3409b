// The synchronous and callback forms of the operations in `internal/fs`.
'use strict';

const { block } = require('../shared/work');
const { chargeFirstUse } = require('./internal/first_use');
const { placeOf, withReadBuffer } = require('./internal/fs/arguments');
const { rangeOf } = require('./internal/fs/descriptors');
const { operations } = require('./internal/fs/operations');
const { runNow } = require('./internal/fs/races');
const { request } = require('./internal/fs/requests');
const { promisify, resultNames } = require('./internal/promise_adapters');
const { refusing } = require('./internal/refusing');
const { nextTick } = require('./internal/tick');
const { validateFunction } = require('./internal/validate');

function streams() {
  chargeFirstUse('stream');
  return host.major < 12 ? require('./internal/fs/legacy_streams') : require('./internal/fs/streams');
}

const unmodelled = `chown cp fchmod fchown futimes glob lchown link lutimes opendir readlink readv statfs symlink
  utimes`;

/** @type {Record<string, any>} */
const fs = {
  ...refusing('fs', `${unmodelled} ${unmodelled.replace(/\w+/g, '$&Sync')}`),
  ...refusing('fs', 'Dir Utf8Stream mkdtempDisposableSync openAsBlob unwatchFile watch watchFile'),
  constants: { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1, COPYFILE_EXCL: 1, O_RDONLY: 0, O_WRONLY: 1, O_RDWR: 2 },
  existsSync(/** @type {unknown} */ path) {
    try {
      fs.accessSync(path);
      return true;
    } catch {
      return false;
    }
  },
  exists(/** @type {unknown} */ path, /** @type {(exists: boolean) => void} */ callback) {
    validateFunction(callback, 'cb');
    try {
      placeOf(path);
    } catch {
      return callback(false);
    }
    return fs.access(path, (/** @type {unknown} */ error) => callback(!error));
  },
  createReadStream: (/** @type {unknown} */ path, options = {}) => new (streams().ReadStream)(path, options),
  createWriteStream: (/** @type {unknown} */ path, options = {}) => new (streams().WriteStream)(path, options),
  get promises() {
    chargeFirstUse('fs/promises');
    return require('./fs/promises');
  },
  get ReadStream() {
    return streams().ReadStream;
  },
  get WriteStream() {
    return streams().WriteStream;
  },
  get Stats() {
    return require('./internal/fs/stats').Stats;
  },
  get Dirent() {
    return require('./internal/fs/stats').Dirent;
  },
};

/** @param {string} name */
function callbackForm(name) {
  const passesBuffer = ['read', 'write', 'writev'].includes(name);
  const neededValues = ['appendFile', 'chmod', 'copyFile', 'rename', 'write', 'writeFile'].includes(name) ? 2 : 1;
  return (/** @type {any[]} */ ...values) => {
    if (name === 'close' && values.length < 2) values.push(() => {});
    const callback = typeof values.at(-1) === 'function' || values.length > neededValues ? values.pop() : undefined;
    if (typeof callback !== 'function' && host.major < 12) require('./internal/callbacks').refuseCallback(callback);
    validateFunction(callback, 'cb');
    if (values[0] === 1 || values[0] === 2) unsupported(`fs.${name} on descriptor ${values[0]}`);
    if (name === 'read') values = [values[0], ...withReadBuffer(values.slice(1))];
    const work = operations[name](...values);
    const readsNothing = name === 'read' && rangeOf(values[1], values.slice(2)).view.length === 0;
    if (readsNothing) return nextTick(callback, null, 0, values[1]);
    return request(`fs.${name}`, work, false, (error, result) => {
      if (passesBuffer) callback(error, result ?? 0, values[1]);
      else if (error || result === undefined) callback(error);
      else callback(null, result);
    });
  };
}

for (const [name, operation] of Object.entries(operations)) {
  fs[name] = Object.defineProperty(callbackForm(name), 'name', { value: name });
  fs[`${name}Sync`] = (/** @type {unknown[]} */ ...values) => {
    block(0.03);
    return runNow(operation(...values));
  };
}

fs.read[resultNames] = ['bytesRead', 'buffer'];
fs.write[resultNames] = ['bytesWritten', 'buffer'];
fs.writev[resultNames] = ['bytesWritten', 'buffer'];
fs.exists[promisify.custom] = (/** @type {unknown} */ path) =>
  new Promise((resolve) => fs.exists(path, resolve));

module.exports = fs;
