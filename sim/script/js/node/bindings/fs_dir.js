'use strict';

const { existing, folder, list, permitted } = require('../system/file_calls');
const { inThreeForms, named, perform, textOf, touching } = require('../system/file_requests');
const { listedTypes } = require('../system/file_status');

/** @typedef {import('../system/file_requests').Request} Request */

class DirHandle {
  #entry;
  /** @type {ReturnType<typeof list> | undefined} The C library takes them all at the first read. */
  #left;

  /** @param {InstanceType<typeof import('../system/files').Entry>} entry */
  constructor(entry) {
    binding('tracking').untracked('opening a folder');
    this.#entry = entry;
  }

  /** @type {(encoding: unknown, count: number, form: unknown, context: unknown) => unknown} */
  read(encoding, count, form, context) {
    const entry = this.#entry;
    const step = () => {
      this.#left ??= entry.links === 0 ? [] : list(entry.path);
      const taken = this.#left.splice(0, count);
      return taken.length === 0
        ? null
        : taken.flatMap(([name, { kind }]) => [named(name, encoding), listedTypes[kind]]);
    };
    return perform({ api: 'dir.read', syscall: 'readdir', lists: [entry.path], steps: [step] }, form, context);
  }

  /** @type {(form: unknown, context: unknown) => unknown} */
  close(form, context) {
    return perform({ api: 'dir.close', syscall: 'closedir', steps: [() => {}] }, form, context);
  }
}

/** @type {(given: any) => Request} */
function opening(given) {
  const path = textOf(given);
  const steps = [() => new DirHandle(permitted(folder(existing(path).entry), 4))];
  return { syscall: 'opendir', path, ...touching('sees', path), steps };
}

module.exports = { DirHandle, opendir: inThreeForms(2, opening), opendirSync: inThreeForms(1, opening) };
