// Calls that race on a file. A call is a few system calls, its steps, each of which happens at some moment before its
// callback. A step waits until its call ends or a rival's step is due; which of them went first is then a choice.
'use strict';

const { folderOf } = require('./paths');
const { Fault } = require('./files');
const { poolSize, submit } = require('./libuv');

const { choose, markPoll, pollsSince } = binding('system');

/**
 * @typedef {object} Work What a call does. Making it checks the arguments, and has no effect.
 * @property {(() => unknown)[]} steps The last gives the result. One that throws is the last to run.
 * @property {string[]} [sees] The paths whose entries it reads.
 * @property {string[]} [lists] The folders whose names it reads.
 * @property {string[]} [changes]
 * @property {boolean} [appends] It opens a file and adds to it.
 * @property {boolean} [isOneRequest] Otherwise each step is a request, made when the loop hears of the one before.
 * @property {(isPromised: boolean) => number} [trips] Its pool requests as the files stand now, if more than one.
 * @property {(isPromised: boolean, taken: number, left: number) => boolean} [heedsSignal] Asked after each request.
 * @property {any} [signal]
 */

const kinds = /** @type {const} */ (['sees', 'lists', 'changes']);

/** The orders of more calls than this are too many to search, so a choice considers only the oldest. */
const mostRivals = 8;

/** @type {Map<string, Set<Call>>} The calls with steps left, under keys such as "changes below /tmp". */
const index = new Map();
/** @type {Set<Call>} Those that join the index only once a call changes something. */
const unindexed = new Set();
let calls = 0;
let unfinishedChanges = 0;

/** @param {string} path */
function foldersAbove(path) {
  const folders = [];
  for (let folder = folderOf(path); folder !== '/'; folder = folderOf(folder)) folders.push(folder);
  return folders;
}

/**
 * The keys under which a call is indexed.
 * @param {Work} work
 */
function keysOf(work) {
  const keys = [];
  for (const kind of kinds) {
    for (const path of work[kind] ?? []) {
      keys.push(`${kind} ${path}`, ...foldersAbove(path).map((folder) => `${kind} below ${folder}`));
    }
  }
  return keys;
}

/**
 * The keys of the calls that could change its outcome, or whose outcome it could change.
 * @param {Work} work
 */
function* rivalKeysOf({ sees = [], lists = [], changes = [] }) {
  for (const path of [...sees, ...lists, ...changes]) {
    for (const place of [path, ...foldersAbove(path)]) yield `changes ${place}`;
  }
  for (const path of [...lists, ...changes]) yield `changes below ${path}`;
  for (const path of changes) {
    for (const kind of ['sees', 'lists']) yield* [`${kind} ${path}`, `${kind} below ${path}`];
    for (const folder of foldersAbove(path)) yield `lists ${folder}`;
  }
}

class Call {
  /** @type {{ error?: any, result?: any }} */
  outcome = {};
  #work;
  /** @type {string[]} */
  #keys = [];
  #stepsTaken = 0;
  #stepsLeft;
  #number = ++calls;

  /** @param {Work} work */
  constructor(work) {
    markPoll(this);
    this.#work = work;
    this.#stepsLeft = work.steps.length;
    unindexed.add(this);
    if (work.changes) unfinishedChanges++;
    if (unfinishedChanges > 0) for (const call of unindexed) call.#joinIndex();
  }

  #joinIndex() {
    unindexed.delete(this);
    this.#keys = keysOf(this.#work);
    for (const key of this.#keys) index.set(key, (index.get(key) ?? new Set()).add(this));
  }

  get hasSteps() {
    return this.#stepsLeft > 0;
  }

  /** Whether a rival may decide if its file opens. */
  get isInDoubt() {
    return this.#stepsTaken === 0 && !this.#work.appends && this.#field().length > 1;
  }

  /**
   * Takes the steps of its first requests, each after those of the rivals that beat it.
   * @param {number} requests
   */
  catchUp(requests) {
    while (this.hasSteps && (this.#work.isOneRequest || this.#stepsTaken < requests)) this.#raceOnce();
  }

  submit(api, done) {
    submit(api, () => (this.catchUp(Infinity), done(this.outcome)), { trips: this.#work.trips?.() ?? 1 });
  }

  /** Drops the steps that are left. */
  stop() {
    if (!this.hasSteps) return;
    this.#stepsLeft = 0;
    unindexed.delete(this);
    for (const key of this.#keys) {
      index.get(key)?.delete(this);
      if (index.get(key)?.size === 0) index.delete(key);
    }
    if (this.#work.changes) unfinishedChanges--;
  }

  #step() {
    try {
      this.outcome = { result: binding('work').waive(this.#work.steps[this.#stepsTaken++]) };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.outcome = { fault };
    }
    if (this.#stepsLeft === 1 || this.outcome.fault) this.stop();
    else this.#stepsLeft--;
  }

  /** In how many polls the step that many after its next can happen: 0 or less if it can now. */
  #readyIn(later = 0) {
    return (this.#work.isOneRequest ? 0 : this.#stepsTaken + later) - pollsSince(this);
  }

  /** Itself, its rivals, and theirs. */
  #field() {
    if (unfinishedChanges === 0) return [this];
    /** @type {Set<Call>} */
    const field = new Set([this]);
    for (const member of field) {
      for (const key of rivalKeysOf(member.#work)) {
        for (const rival of index.get(key) ?? []) {
          if (field.add(rival).size <= mostRivals) continue;
          binding('engine').random(`more than ${mostRivals} unfinished calls on one file`);
          return [...field];
        }
      }
    }
    return [...field];
  }

  /** Lets this call or a rival go on. Usually it is the one that has been ready longest. */
  #raceOnce() {
    const field = this.#field();
    if (field.length === 1) return this.#step();
    // Among appends only the order of the writes shows, so each opens and writes in one go.
    const areAppends = field.every((call) => call.#work.appends);
    const stride = (/** @type {Call} */ call) => (areAppends ? call.#stepsLeft : 1);
    const unstarted = field.filter((call) => call.#stepsTaken === 0);
    unstarted.sort((left, right) => left.#number - right.#number);
    const withoutThread = areAppends && !this.#work.isOneRequest ? [] : unstarted.slice(poolSize());
    const isReady = (/** @type {Call} */ call) =>
      call.#readyIn(stride(call) - 1) <= 0 && !withoutThread.includes(call);
    const ready = field.filter((call) => call === this || isReady(call));
    ready.sort((left, right) => left.#readyIn() - right.#readyIn() || left.#number - right.#number);
    const winner = ready[ready.length > 1 ? choose(ready.length) : 0];
    for (let left = stride(winner); left > 0 && winner.hasSteps; left--) winner.#step();
    return undefined;
  }
}

/**
 * Does a synchronous call's work, and gives its result.
 * @param {Work} work
 */
function runNow(work) {
  const isAlone = work.changes ? index.size + unindexed.size === 0 : unfinishedChanges === 0;
  if (isAlone) return work.steps.map(binding('work').waive).at(-1);
  const call = new Call({ ...work, isOneRequest: true });
  call.catchUp(1);
  if (call.outcome.fault) throw call.outcome.fault;
  return call.outcome.result;
}

module.exports = { Call, runNow };
