// @globals console
// Node's global console. Printing is ours and loads as little as it can; the other methods are Node's own.
'use strict';

const { divertConsole, log, onEstimates, print: printNow } = binding('engine');

const state = {
  /** Whether only Node's own console can tell what a line looks like. */
  isLeftToNode: false,
  /** @type {((isProblem: boolean) => unknown) | undefined} */
  sinkOf: undefined,
  /** @type {((print: () => void) => void) | undefined} Set once the pool has been given a write to standard output. */
  race: undefined,
};

/** @type {(text: string, isProblem?: boolean) => void} */
function print(text, isProblem = false) {
  if (state.race && !isProblem) state.race(() => printNow(text));
  else printNow(text, isProblem);
}

/** @param {unknown[]} values */
const textOf = (values) =>
  require('./plain_text').plainText(values) ??
  require('../library/modules').load(host.major < 12 ? 'util' : 'internal/util/inspect').format(...values);

/** @type {(values?: unknown[], method?: string) => void} */
function write(values = [], method = 'log') {
  const isProblem = method === 'error' || method === 'warn';
  if (state.isLeftToNode || state.sinkOf?.(isProblem)) require('./methods').call(method, values);
  else if (isProblem) print(`${onEstimates(() => textOf(values))}\n`, true);
  else print(`${textOf(values)}\n`);
}

/** @type {any} Node 10 quotes the strings that follow a first value of another type. */
const console = { log: host.major < 12 ? (...values) => write(values) : log };

// Only a function that is written inside an object takes a computed key as its name.
for (const name of ['info', 'debug', 'warn', 'error']) {
  Object.assign(console, { [name]: (...values) => write(values, name) });
}
for (const name of ['dir', 'time', 'timeEnd', 'timeLog', 'trace', 'assert', 'clear', 'count', 'countReset', 'group',
  'groupCollapsed', 'groupEnd', 'table', 'dirxml', 'profile', 'profileEnd', 'timeStamp', 'context',
  ...(host.major < 12 ? ['markTimeline', 'timeline', 'timelineEnd'] : host.major < 20 ? [] : ['createTask'])]) {
  Object.assign(console, { [name]: (...values) => require('./methods').call(name, values) });
}
if (host.major >= 14) Object.defineProperty(console, Symbol.toStringTag, { value: 'console', configurable: true });
for (const name of ['Console', '_stdout', '_stderr', '_ignoreErrors', '_times', '_stdoutErrorHandler',
  '_stderrErrorHandler']) {
  const get = () => require('./methods').member(name);
  const set = (/** @type {unknown} */ value) => require('./methods').setMember(name, value);
  Object.defineProperty(console, name, { get, set, configurable: true, enumerable: name === 'Console' });
}

/** @param {NonNullable<(typeof state)['sinkOf']>} sinkOf */
function divertTo(sinkOf) {
  state.sinkOf = sinkOf;
  divertConsole();
}

/** @param {NonNullable<(typeof state)['race']>} race */
function printThrough(race) {
  state.race = race;
  divertConsole();
}

function leaveToNode() {
  state.isLeftToNode = true;
  divertConsole();
}

module.exports = { console, divertTo, leaveToNode, print, printThrough, write };
