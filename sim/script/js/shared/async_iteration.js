// @globals Array.fromAsync@22
// `for await` and `yield*` as V8 runs them, microtask for microtask.
'use strict';

const { hurry } = binding('engine');

const isObject = (/** @type {unknown} */ value) => Object(value) === value;

/** @param {any} result */
function checked(result) {
  if (!isObject(result)) throw new TypeError(`Iterator result ${String(result)} is not an object`);
  return result;
}

/** https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects. Only since Node 24 does a failure close the source. */
class AsyncFromSync {
  #source;
  #next;

  /** @param {any} source */
  constructor(source) {
    this.#source = source;
    this.#next = source.next;
  }

  /** @param {unknown[]} values */
  next(...values) {
    return this.#forward(() => Reflect.apply(this.#next, this.#source, values));
  }

  /** @param {unknown[]} values */
  async return(...values) {
    if (this.#source.return == null) return { value: values[0], done: true };
    const { done, value } = checked(this.#source.return(...values));
    return { value: await value, done: Boolean(done) };
  }

  /** @param {unknown} error */
  throw(error) {
    return this.#forward(() => {
      if (this.#source.throw != null) return this.#source.throw(error);
      if (host.major < 24) throw error;
      this.#source.return?.();
      throw new TypeError("The iterator does not provide a 'throw' method.");
    });
  }

  /** @param {() => unknown} step */
  async #forward(step) {
    const { done, value } = checked(step());
    try {
      return { value: await value, done: Boolean(done) };
    } catch (error) {
      try {
        if (!done && host.major >= 24) this.#source.return?.();
      } catch {
        // The first error is the one that counts.
      }
      throw error;
    }
  }
}

/** @param {any} iterable */
function asyncIteratorOf(iterable) {
  const method = iterable[Symbol.asyncIterator];
  if (method != null) return checked(Reflect.apply(method, iterable, []));
  if (iterable[Symbol.iterator] == null) throw new TypeError('The value is not async iterable');
  return new AsyncFromSync(checked(iterable[Symbol.iterator]()));
}

/** The state of one `for await`. */
class AsyncLoop {
  /** @type {any} */
  #iterator;
  /** @type {any} */
  #method;
  #inBody = false;
  /** @type {unknown} */
  value;

  /** @param {unknown} iterable */
  start(iterable) {
    this.#iterator = asyncIteratorOf(iterable);
    this.#method = this.#iterator.next;
  }

  endBody() {
    this.#inBody = false;
  }

  next() {
    if (host.major >= 12) this.#inBody = false; // Node 10 took `continue` for leaving the loop.
    return Reflect.apply(this.#method, this.#iterator, []);
  }

  /** @param {unknown} result */
  take(result) {
    if (checked(result).done) return false;
    this.value = checked(result).value;
    return (this.#inBody = true);
  }

  mustClose() {
    if (!this.#inBody) return false;
    this.#inBody = false;
    return (this.#method = this.#iterator.return) != null;
  }

  close() {
    return Reflect.apply(this.#method, this.#iterator, []);
  }

  /** @param {unknown} result */
  check(result) {
    checked(result);
  }
}

/** How many `yield*` are under way. */
let delegations = 0;

/**
 * What a `yield*` is to see of its delegate's answer. Waiting for it here takes no more microtasks than there.
 * @param {unknown} answer
 * @param {boolean} isReturn
 */
async function relay(answer, isReturn) {
  let isOver = true;
  try {
    const { done, value } = checked(await answer);
    isOver = done;
    if (!done) return { done, value: host.major < 20 ? await value : value };
    if (!isReturn) return { done, value };
    if (typeof value?.then === 'function') unsupported('a promise as the value of return() through yield*');
    return {
      done,
      get value() {
        hurry(); // QuickJS awaits this value, and V8 does not.
        return value;
      },
    };
  } finally {
    if (isOver) delegations -= 1;
    hurry();
  }
}

/** @param {unknown} iterable */
function delegate(iterable) {
  const iterator = asyncIteratorOf(iterable);
  const relayed = (/** @type {any} */ method, isReturn = false) =>
    method == null ? undefined : (...values) => relay(Reflect.apply(method, iterator, values), isReturn);
  delegations += 1;
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: relayed(iterator.next),
    get throw() {
      return relayed(iterator.throw);
    },
    get return() {
      return relayed(iterator.return, true);
    },
  };
}

// Versions of V8 disagree on what a rejected promise does here, and QuickJS follows none of them.
const generatorPrototype = Object.getPrototypeOf(async function* () {}).prototype;
const plainReturn = generatorPrototype.return;
generatorPrototype.return = {
  return(/** @type {unknown} */ value) {
    if (delegations > 0 && value instanceof Promise) {
      value.catch(() => unsupported('return() with a rejected promise during a yield*'));
    }
    return plainReturn.call(this, value);
  },
}.return;

/** @type {(items: any, map?: Function, self?: unknown) => Promise<unknown[]>} */
async function fromAsync(items, map, self) {
  if (map !== undefined && typeof map !== 'function') throw new TypeError(`${String(map)} is not a function`);
  const result = [];
  if (items[Symbol.asyncIterator] == null && items[Symbol.iterator] == null) {
    for (let index = 0, { length } = items; index < length; index += 1) {
      const value = await items[index];
      result.push(map ? await map.call(self, value, index) : value);
    }
    return result;
  }
  const iterator = asyncIteratorOf(items);
  try {
    for (let step; !(step = checked(await iterator.next())).done; ) {
      result.push(map ? await map.call(self, step.value, result.length) : step.value);
    }
  } catch (error) {
    // Departure from the standard: V8 also closes an iterator whose `next` failed.
    try {
      if (iterator.return != null) await iterator.return();
    } catch {
      // The first error is the one that counts.
    }
    throw error;
  }
  return result;
}

module.exports = { AsyncLoop, delegate, fromAsync };
