// The bindings of node/loop_bindings.cpp and node/node_script.cpp.

interface Bindings {
  /** A callback is called with `self` as its `this`, and with the `values` as its arguments. */
  timers: {
    start(callback: Function, self: unknown, values: unknown[] | undefined, delay: number, repeats: boolean): bigint;
    clear(id: bigint): void;
    setRef(id: bigint, ref: boolean): void;
    /** False if the timer has fired for good or been cleared. */
    refresh(id: bigint): boolean;
    isActive(id: bigint): boolean;
    setImmediate(callback: Function, self: unknown, values: unknown[] | undefined): number;
    clearImmediate(id: number): void;
    setImmediateRef(id: number, ref: boolean): void;
    isImmediateWaiting(id: number): boolean;
  };

  process: {
    nextTick(callback: Function, ...values: unknown[]): void;
    exit(): never;
    exitCode(): number | undefined;
    setExitCode(code: number | undefined): void;
    /** Whether the entry module is at a top-level await. */
    setEntryWaiting(waiting: boolean): void;
    /** Raises the error of the entry module as an uncaught exception. */
    failEntry(error: unknown): void;
  };

  modules: {
    hasBuiltin(name: string): boolean;
    builtin(name: string): any;
    /** A function of (exports, require, module, __filename, __dirname). */
    compileCommonJs(file: string, text: string): Function;
    /** Loads an ES module and all that it imports. */
    link(file: string): void;
    evaluate(file: string): Promise<void>;
    namespace(file: string): any;
  };
}
