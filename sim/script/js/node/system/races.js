// Calls that race on a file. A call is a few system calls, its steps, each of which happens at some moment before its
// callback. A step waits until its call ends or a rival's step is due; which of them went first is then a choice.
'use strict';

const { fillIn, isTracked } = require('../../shared/tracker');
const { folderOf } = require('./paths');
const { Fault } = require('./files');
const { poolSize, submit } = require('./libuv');

const pool = binding('pool');
const { waive } = binding('work');

/**
 * @typedef {object} Work What a call does. Making it has no effect.
 * @property {(() => unknown)[]} steps The last gives the result. One may add more; one that fails is the last to run.
 * @property {string[]} [sees] The paths whose entries it reads.
 * @property {string[]} [lists] The folders whose names it reads.
 * @property {string[]} [changes]
 * @property {object} [file] The open file that it uses, if no number among `changes` says so.
 * @property {boolean} [appends] It opens a file and adds to it.
 * @property {boolean} [isOneRequest] Otherwise each step is a request, made when the loop hears of the one before.
 * @property {boolean} [onlyWrites] It may make a file or change its content, so it makes no ordinary `open` fail.
 * @property {boolean} [isFragile] Even a rival that only writes may cut its chain short.
 * @property {string} [inexactWith] Its steps leave out states that a rival could see, which would be this.
 * @property {() => number} [trips] Its pool requests as the files stand now, if more than one.
 */

const kinds = /** @type {const} */ (['sees', 'lists', 'changes']);

/** The orders of more calls than this are too many to search, so a choice considers only the oldest. */
const mostRivals = 8;

/** @type {Map<string | object, Set<Call>>} The calls with steps left, under keys such as "changes below /tmp". */
const index = binding('engine').derived(new Map());
/** @type {Set<Call>} All of them, the oldest first. */
const unfinished = new Set();
/** @type {Set<Call>} Those that join the index only once a call changes something. */
const unindexed = new Set();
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
  /** @type {(string | object)[]} */
  const keys = work.file ? [work.file] : [];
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
function* rivalKeysOf({ sees = [], lists = [], changes = [], file }) {
  if (file) yield file;
  for (const path of [...sees, ...lists, ...changes]) {
    for (const place of [path, ...foldersAbove(path)]) yield `changes ${place}`;
  }
  for (const path of [...lists, ...changes]) yield `changes below ${path}`;
  for (const path of changes) {
    for (const kind of ['sees', 'lists']) yield* [`${kind} ${path}`, `${kind} below ${path}`];
    for (const folder of foldersAbove(path)) yield `lists ${folder}`;
  }
}

/** @param {Call[]} calls */
function oldestFirst(calls) {
  if (calls.length === 1) return calls;
  const sorted = [];
  for (const call of unfinished) if (calls.includes(call) && sorted.push(call) === calls.length) break;
  return sorted;
}

class Call {
  /** @type {{ fault?: any, result?: any }} */
  outcome = {};
  hasSteps = true;
  #work;
  /** @type {(string | object)[]} */
  #keys = [];
  #stepsTaken = 0;
  /** The requests that the loop has heard of, and those with the ones of its job. A synchronous call has none. */
  #heard = 0;
  #submitted = 0;
  /** Whether a rival may cut its chain short, so that the loop must hear of it as soon as it can. */
  #isInDoubt = false;

  /** @param {Work} work */
  constructor(work) {
    this.#work = work;
    fillIn(() => this.#begin());
    this.#meet(this.#gatherField());
  }

  /** A search without time gives up where calls are rivals, so the books on them tell it nothing else. */
  #begin() {
    unfinished.add(this);
    unindexed.add(this);
    if (this.#work.changes) unfinishedChanges++;
    if (unfinishedChanges > 0 || isTracked) for (const call of unindexed) call.#joinIndex();
  }

  #joinIndex() {
    unindexed.delete(this);
    this.#keys = keysOf(this.#work);
    for (const key of this.#keys) index.set(key, (index.get(key) ?? new Set()).add(this));
  }

  /** @param {Call[]} field */
  #meet(field) {
    if (field.length > 1 && isTracked) binding('tracker').needTime();
    if (field.length === 1 || !field.some((call) => call.#work.trips)) return;
    for (const call of field) if (call.#work.inexactWith) binding('engine').random(call.#work.inexactWith);
    const mayRemove = field.some((call) => call.#work.changes && !call.#work.onlyWrites);
    for (const call of field) {
      call.#isInDoubt ||= Boolean(call.#work.trips && (call.#work.isFragile || (mayRemove && call.#stepsTaken === 0)));
      if (call !== this) call.#reschedule(pool.dueIn(call), 1);
    }
  }

  /** @type {(dueIn: number, soonest: number) => void} `soonest` is 0 while the pool is delivering, and else 1. */
  #reschedule(dueIn, soonest) {
    const spare = this.#isInDoubt ? this.#submitted - Math.max(this.#heard, this.#stepsTaken) - 1 : 0;
    const fewer = Math.max(Math.min(dueIn - soonest, spare), 0);
    this.#submitted -= fewer;
    pool.reschedule(this, dueIn - fewer, fewer);
  }

  /**
   * Makes its requests. They are one job for the pool, unless a rival makes more of them or cuts them short.
   * @type {(api: string, workMs: number, done: () => void) => void}
   */
  submit(api, workMs, done) {
    const trips = this.#isInDoubt && this.hasSteps ? 1 : this.#requests() - this.#heard;
    this.#submitted = this.#heard + trips;
    submit(api, () => this.#hear(api, done), { trips, workMs, owner: this });
  }

  #requests() {
    const planned = waive(() => this.#work.trips?.() ?? 1);
    return this.hasSteps && !this.#work.isOneRequest ? Math.max(planned, this.#stepsTaken + 1) : planned;
  }

  /** @type {(api: string, done: () => void) => void} What has lost a race of late cannot have got as far as its job. */
  #hear(api, done) {
    this.#isInDoubt = false;
    for (this.#heard = this.#submitted; this.hasSteps && this.#requestOf(0) < this.#heard; ) {
      if (this.#raceOnce(-1)) this.#heard = this.#submitted - Math.max(pool.dueIn(this), 0);
    }
    if (this.#heard >= this.#requests()) return done();
    if (this.#work.isFragile) this.#isInDoubt = !this.isAlone;
    return this.submit(api, 0, done);
  }

  /** Takes its next step now, or lets a rival take one. */
  advance() {
    this.#raceOnce(0);
  }

  get isAlone() {
    return this.#field().length === 1;
  }

  /** Drops the steps that are left. */
  stop() {
    this.hasSteps = false;
    fillIn(() => this.#end());
  }

  #end() {
    unfinished.delete(this);
    unindexed.delete(this);
    for (const key of this.#keys) {
      index.get(key)?.delete(this);
      if (index.get(key)?.size === 0) index.delete(key);
    }
    this.#keys = [];
    if (this.#work.changes) unfinishedChanges--;
  }

  #step() {
    const { steps } = this.#work;
    try {
      this.outcome = { result: waive(() => (pool.traceStep(this.#work, this), steps[this.#stepsTaken++]())) };
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.outcome = { fault };
    }
    if (this.#stepsTaken === steps.length || this.outcome.fault) this.stop();
  }

  /** @param {number} later The number of the request that takes the step that many after its next. */
  #requestOf(later) {
    return this.#work.isOneRequest ? 0 : this.#stepsTaken + later;
  }

  /** In how many polls that step can happen: 0 if only since the last began, and less if earlier. */
  #readyIn(later = 0) {
    return this.#submitted === 0 ? 0 : pool.dueIn(this) - this.#submitted + this.#requestOf(later);
  }

  /** Itself, its rivals, and theirs. A search without time has given up as soon as there were any. */
  #field() {
    return isTracked ? [this] : this.#gatherField();
  }

  #gatherField() {
    if (unfinishedChanges === 0 || unfinished.size === 1) return [this];
    /** @type {Set<Call>} */
    const field = new Set([this]);
    gather: for (const member of field) {
      for (const key of rivalKeysOf(member.#work)) {
        for (const rival of index.get(key) ?? []) {
          if (field.add(rival).size <= mostRivals) continue;
          binding('engine').random(`more than ${mostRivals} unfinished calls on one file`);
          break gather;
        }
      }
    }
    return [...field];
  }

  /**
   * Lets this call or a rival go on. Usually it is the one that has been ready longest.
   * @param {number} latest The `readyIn` of what can have happened.
   * @returns {boolean} Whether this call has lost.
   */
  #raceOnce(latest) {
    const field = waive(() => oldestFirst(this.#field()));
    if (field.length === 1) return this.#step() ?? false;
    // Among appends only the order of the writes shows, so each opens and writes in one go.
    const areAppends =
      field.every((call) => call.#work.appends && call.#submitted > call.#requestOf(1 - call.#stepsTaken));
    const stride = (/** @type {Call} */ call) => (areAppends ? call.#work.steps.length - call.#stepsTaken : 1);
    const unstarted = field.filter((call) => call.#stepsTaken === 0 && call.#submitted > 0);
    const withoutThread = areAppends && !this.#work.isOneRequest ? [] : unstarted.slice(poolSize());
    const isReady = (/** @type {Call} */ call) =>
      call.#requestOf(0) < call.#submitted && call.#readyIn(stride(call) - 1) <= latest &&
        !withoutThread.includes(call);
    const ready = field.filter((call) => call === this || isReady(call));
    ready.sort((left, right) => left.#readyIn() - right.#readyIn());
    const winner = ready[ready.length > 1 ? binding('system').choose(ready.length) : 0];
    const moment = winner.#readyIn(stride(winner) - 1);
    for (const loser of field) {
      const delay = loser === winner || loser.#submitted === 0 ? 0 : moment - loser.#readyIn(stride(loser) - 1);
      if (delay > 0 && (loser.#work.trips || moment === 0)) loser.#reschedule(pool.dueIn(loser) + delay, latest + 1);
    }
    for (let left = stride(winner); left > 0 && winner.hasSteps; left--) winner.#step();
    return winner !== this;
  }
}

/**
 * Does a synchronous call's work, and gives its result.
 * @param {Work} work
 */
function runNow(work) {
  const isAlone = work.changes ? unfinished.size === 0 : unfinishedChanges === 0;
  if (isAlone) return work.steps.map((step) => waive(() => (pool.traceStep(work), step()))).at(-1);
  const call = waive(() => new Call({ ...work, isOneRequest: true, trips: undefined }));
  while (call.hasSteps) call.advance();
  if (call.outcome.fault) throw call.outcome.fault;
  return call.outcome.result;
}

/** @param {Work} work */
function hasRivals(work) {
  const call = new Call(work);
  const { isAlone } = call;
  call.stop();
  return !isAlone;
}

module.exports = { Call, hasRivals, runNow };
