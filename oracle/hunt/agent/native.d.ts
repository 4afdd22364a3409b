/** The preloaded library as an addon. Times are in milliseconds, and truth is 1 or 0. */
export interface Native {
  /** How often the agent has been loaded on this thread, this time included. */
  countLoad(): number;
  /** Puts this thread on the clock that it inherited, or else on a new one. 0 if the library has no hold on this Node. */
  attach(surveys: number, namesDelays: number, nameDelay: NameDelay): number;
  /** Starts to count points in this scope. Scope 0 has none. */
  enter(scope: number, isInSuite: number): void;
  /** Counts a point whose callback is due in `wait`, and gives its delay. */
  point(kind: number, wait: number, isInternal: number): number;
  /** Each takes one step, which costs virtual time. */
  beginCallback(): void;
  request(isInternal: number): void;
  readHrtime(isInternal: number): void;
  /** Whether the next read of a clock can be delayed. */
  isReadAPoint(): number;
  stall(milliseconds: number): void;
  /** How many points of a kind the scope has had. */
  pointsPassed(kind: number): number;
  recordCallback(kind: number, index: number, bytesPrinted: number): void;
  /** From now on, time waits for the parent process to be idle. */
  expectRunnerToAnswer(): void;
  /** The next thread that this one starts joins its clock. */
  expectWorker(): void;
  record(line: string): void;
  now(): number;
  /** The sum of the delays on this clock so far. */
  delayed(): number;
  wallOffset(): number;
  clockReads(): number;
  /** The scope that this thread's parent gave it, or 0 if it has no parent on a clock. */
  inheritedScope(): number;
  parentScope(): number;
  isInSuite(): number;
}

export type NameDelay = (scope: number, kind: number, index: number, socket: number) => void;

export interface Settings {
  library: string;
  /** The folder from which paths are given. */
  root: string;
  seed: string;
  /** False in a run on the real clock, which only reports its tests. */
  controls: boolean;
  surveys: boolean;
  traces: boolean;
  /** The scopes whose delays are to be named. */
  named: number[];
  /** The scopes at whose start to wait for a debugger. */
  inspected: number[];
}
