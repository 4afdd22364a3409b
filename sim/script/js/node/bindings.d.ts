// The bindings of node/timer_bindings.cpp, node/process_bindings.cpp, node/async_tracking.cpp and node/node_script.cpp.

interface Bindings {
  timers: {
    /** Gives the timers that the next two make their prototype. */
    register(prototype: object): void;
    setTimeout(callback: Function, delay?: number, ...values: unknown[]): any;
    setInterval(callback: Function, delay?: number, ...values: unknown[]): any;
    /** These take a timer or its number, and do nothing with anything else. */
    clearTimeout(timer: unknown): void;
    clearInterval(timer: unknown): void;
    refresh(timer: object): void;
    setRef(timer: object, ref: boolean): void;
    /** Makes a timer that is running an interval. False for one that is waiting. */
    repeat(timer: object, period: number): boolean;
    /** The callback is null once the timer has been cleared. */
    describe(timer: object): { callback: Function | null; delay: number; repeats: boolean; referenced: boolean; active: boolean };
    /** The callback is called with `self` as its `this`, and with the `values` as its arguments. */
    setImmediate(callback: Function, self: object, values: unknown[] | undefined): void;
    /** One that is unreferenced and takes no async id, as Node's native ones. */
    setUntrackedImmediate(callback: Function): void;
    clearImmediate(self: object): void;
    setImmediateRef(self: object, ref: boolean): void;
    isImmediateWaiting(self: object): boolean;
  };

  process: {
    nextTick(callback: Function, ...values: unknown[]): void;
    /** Writes to descriptor 1, or with `diagnostic` 2, past the streams of `process` and the time that they take. */
    write(text: string, diagnostic: boolean): void;
    exit(): never;
    exitCode(): number | undefined;
    setExitCode(code: number | undefined): void;
    /** Whether the entry module is at a top-level await. */
    setEntryWaiting(waiting: boolean): void;
    referencedTimers(): number;
    referencedImmediates(): number;
    /** Whether anything else keeps the loop alive. */
    hasHandlesOrRequests(): boolean;
    /** Node sets the exit code only at the end. A run that is cut off before then has failed all the same. */
    noteFailedTest(): void;
    noteSkippedTest(): void;
    /** `status` is 0 if it passed, 1 if it failed and 2 if it does not count. The run may end here. */
    reportTest(name: string, status: 0 | 1 | 2, error: string, file: string, line: number, column: number): void;
    /** Raises an error as an uncaught exception. */
    raise(error: unknown, fromPromise: boolean): void;
  };

  environment: {
    /** The variables that the process starts with, each as NAME=VALUE and a NUL. */
    given(): string;
    /** What follows the program's file in `process.argv`. */
    arguments(): string[];
    isUtc(zone: string): boolean;
    /** Says that the running code has looked for a variable that is not set. */
    noteUnset(name: string): void;
  };

  /** Async ids, which async/ids.js counts only once a program asks. */
  tracking: {
    /** Gives the first thing that took an id before now, or ''. */
    start(): string;
    isOn(): boolean;
    /** Something happens that takes ids in Node, and none here. `what` is as in 'console output'. */
    untracked(what: string): void;
    /** The engine's, as a resource that takes an id. */
    queueMicrotask(callback: () => void): void;
  };

  modules: {
    hasBuiltin(name: string): boolean;
    builtin(name: string): any;
    /** A function of (exports, require, module, __filename, __dirname). */
    compileCommonJs(file: string, text: string): Function;
    /** Throws if the text is no valid script. */
    checkScript(file: string, text: string, firstLine: number): void;
    /** Loads an ES module and all that it imports. */
    link(file: string): void;
    evaluate(file: string): Promise<void>;
    namespace(file: string): any;
  };
}
