export type Host =
  | 'node' | 'node@10' | 'node@18' | 'node@20' | 'node@22' | 'node@24' | 'node@26'
  | 'browser' | 'chromium' | 'firefox';

/** A file's path or URL, or a program's text, which reads and imports from the working directory. */
export type Program = string | URL | { code: string; as?: 'js' | 'cjs' | 'mjs' | 'ts' | 'cts' | 'mts' | 'html' | 'json' };

/** Each option is the command-line option of the same name. Times are in milliseconds, and sizes in MiB. */
export interface Options {
  host?: Host;
  root?: string;
  /** The variables of `process.env`, which is otherwise empty. */
  env?: Readonly<Record<string, string | undefined>>;
  /** The program's arguments, which follow its file in `process.argv`. */
  args?: readonly string[];
  /** What a user does, as in "click #save at 100ms". */
  input?: string | readonly string[];
  slack?: number | 'any';
  latency?: number | 'any';
  until?: number;
  maxCallbacks?: number;
  maxCallbackTime?: number;
  maxHeap?: number;
  maxInput?: number;
  maxOutput?: number;
}

export interface RunOptions extends Options {
  seed?: number | bigint;
  schedule?: string;
}

export interface SearchOptions extends Options {
  maxOrders?: number;
  maxSearchTime?: number;
}

export interface ClaimOptions extends SearchOptions {
  /** The exit code that is claimed. The default is 0. */
  exitCode?: number;
}

export interface CheckOptions extends ClaimOptions {
  /** One witness is enough, so the search for other orders stays brief. */
  possible?: boolean;
}

/**
 * The whole output as its lines, or as one typed line such as "1 4 3 2"; or that one line comes before another; or,
 * when empty, that the program exits 0. `[..]` in a line matches any text.
 */
export type Claim = readonly string[] | string | { before?: readonly [string, string] };

export interface Site {
  file: string;
  line: number;
  column: number;
}

export interface Rule {
  name: string;
  wording: string;
  source: string;
}

export interface Callback {
  api: string;
  queue: string;
  name: string;
  site: Site | null;
  firstLine: string;
  /** The package that made the call on behalf of `site`, and where in it. */
  package?: string;
  via?: Site;
  /** In a cause: the line that called the function at `site`, and which of several such calls it is, from 1. */
  caller?: Site;
  nth?: number;
}

export interface Outcome {
  /** The console's lines. An uncaught error is not among them. */
  output: string[];
  end: 'idle' | 'exit' | 'error' | 'until' | 'starved' | 'limit';
  exitCode: number;
  error?: string;
  errors?: { text: string; site: Site | null }[];
  stderr?: string[];
  starvation?: { queue: string; refiller: string; site: Site | null; waiting: string[] };
  /** Why the process, with nothing left to run, would still not exit. */
  waitsFor?: string;
  limit?: string;
}

export interface Run extends Outcome {
  host: Host;
  seed: number | null;
  timeMs: number;
}

/** An order, and how to get it. */
export interface Order extends Outcome {
  /** Empty if the search left no time to find it. */
  schedule: string;
  seed: number | null;
  /** The least stall that the order needs. */
  lagMs: number;
  /** The one pause or late request that it needs, on top of the bounds. With `least`, no shorter one fails. */
  pause?: { of: 'process' | 'request'; ms: number; least: boolean };
  /** In an exploration: whether each host of its `otherHosts` has this order too. */
  otherHosts?: Partial<Record<Host, boolean>>;
}

export interface Race {
  left: Callback | null;
  right: Callback | null;
  rule: Rule | null;
  afterLines: number;
}

export type Margin = { guaranteed: true } | { guaranteed: false; stallMs: number; exact: boolean; witness: Order | null };

export interface Search {
  host: Host;
  /** If false, `reason` says what stopped the search. */
  complete: boolean;
  reason?: string;
  slackMs: number | 'any';
  latencyMs: number | 'any';
  /** The longest that the one pause or late request may be, if one is allowed. */
  pauseMs?: number;
  /** The time at which `until` cut each run. Nothing later was searched. */
  untilMs?: number;
  /** The most tests that a run skipped. */
  skippedTests?: number;
  /** The variables that the program's own files looked for in `process.env`, and did not find. */
  unsetVariables?: string[];
  runs: number;
  margin: Margin | null;
}

export interface Exploration extends Search {
  orders: Order[];
  races: Race[];
  /** How many orders these have: the engines, on `browser`; and the other family, if its orders differ. */
  otherHosts?: Partial<Record<Host, number>>;
}

export type Verdict = 'always' | 'sometimes' | 'never' | 'possible' | 'unknown';

/** One way in which a run differs from the usual one. `ms` is negative if something is sooner. */
export interface Departure {
  of: 'process' | 'request' | 'tie' | 'choice' | 'random';
  ms: number;
  callback: Callback | null;
  text: string;
}

/** What it takes to get the witness that is not the usual run. */
export interface Cause {
  of: 'for' | 'against';
  departures: Departure[];
  /** None can be left out, or be a millisecond less. */
  minimal: boolean;
  /** The two calls or callbacks that then change places, and the file that both use, if any. */
  ahead?: Callback;
  behind?: Callback;
  path?: string;
}

/** Whether one test of a `node:test` file passes. */
export interface TestVerdict {
  name: string;
  verdict: Verdict | 'skipped';
  site: Site | null;
  /** What stopped its search. */
  reason?: string;
  error?: string;
  schedule?: string;
  cause?: Cause;
}

export interface Judgement extends Search {
  verdict: Verdict;
  for: Order | null;
  against: Order | null;
  /** The first claimed line that cannot come there, from 1, and what can. */
  line?: number;
  possibleHere?: string[];
  exitCodesHere?: number[];
  rule?: Rule | null;
  race?: Race;
  cause?: Cause;
  tests?: TestVerdict[];
  answer?: string[];
  otherHosts?: Partial<Record<Host, Verdict>>;
}

/** Bad input, bad options, or an API that Tickwise does not model. */
export class TickwiseError extends Error {}

/** One order: by default, the one that the real runtime usually gives. */
export function run(program: Program, options?: RunOptions): Run;

/** Every legal order. */
export function explore(program: Program, options?: SearchOptions): Exploration;

/** Whether a claim holds always, sometimes or never. */
export function check(program: Program, claim?: Claim, options?: CheckOptions): Judgement;

// The assertions throw an AssertionError, also when a search is unfinished. Unless the options or the program name a
// host, a Node program is judged for the version of Node that is running.

/** Every legal order prints exactly these lines. */
export function assertAlwaysPrints(program: Program, expected: readonly string[] | string, options?: ClaimOptions): void;

/** Every legal order exits 0, even after one pause or late request of 100 ms, unless `slack` or `latency` is given. */
export function assertAlwaysPasses(program: Program, options?: SearchOptions): void;

/** There is only one legal order, however long the process stalls, unless the options or the program bound that. */
export function assertNoRaces(program: Program, options?: SearchOptions): void;
