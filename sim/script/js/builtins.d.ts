// What a built-in module has in scope, besides the language.

declare const require: (path: string) => any;
declare const module: { exports: any };
declare const exports: any;

/** The host that is being simulated. `major` is Node's version, and Infinity in a browser. */
declare const host: { name: string; family: 'node' | 'browser'; major: number };

/** Ends the run, naming an API that is not modelled and the line of the program that reached it. */
declare function unsupported(api: string): never;

/** Native functions by name. A file that declares a binding adds it to `Bindings`; the others are untyped. */
declare function binding<Name extends keyof Bindings>(name: Name): Bindings[Name];
declare function binding(name: string): any;

interface CallSite {
  name: string;
  file: string;
  line: number;
  column: number;
}

interface Bindings {
  /** On every host. */
  engine: {
    /** Queues a microtask. An error that it throws is uncaught. */
    queueMicrotask(callback: () => void): void;
    /** The value that callbacks and microtasks inherit from the code that scheduled them; at first undefined. */
    asyncContext(): any;
    setAsyncContext(value: any): void;
    /** Inside a timer: makes its next call start in the one that this call returns in. */
    keepAsyncContext(): void;
    /** Before Node 24, the first store does this. Earlier `await`s then share one context. */
    turnOnPromiseHooks(): void;
    /** The one in which a promise was made. */
    contextOf(promise: Promise<unknown>): any;
    /** The one in which the last uncaught error was thrown. */
    contextOfError(): any;
    /** A promise's state and result, without handling it. Undefined for any other value. */
    promiseDetails(value: unknown): ['pending' | 'fulfilled' | 'rejected', unknown] | undefined;
    /** Makes any new promise end the run as `api`. False, with no effect, if a promise or a microtask is pending. */
    refusePromises(api: string): boolean;
    allowPromises(): void;
    /** A proxy's target and handler. Undefined for any other value. */
    proxyDetails(value: unknown): [object, object] | undefined;
    /** The engine's class of an object, which no prototype can fake: equal for objects of one kind, 0 for a primitive. */
    classId(value: unknown): number;
    functionKind(callee: Function): 'native' | 'sloppy' | 'strict';
    /** An object's own keys, without the indices after the first so many. */
    ownKeys(object: object, withHidden: boolean, mostIndices: number): (string | symbol)[];
    /** Objects with this prototype get the accessors of `fields` as their own, when they are first asked for those. */
    deferFields(prototype: object, fields: object): void;
    /** The program's own frames, the innermost first. */
    callSites(): CallSite[];
    /** Runs the program's text as a classic script and gives its value. */
    evaluate(text: string, file: string, firstLine: number): unknown;
    /** Writes to the console: standard output, or with `diagnostic` Node's standard error. */
    print(text: string, diagnostic?: boolean): void;
    /** `console.log`. */
    log(...values: unknown[]): void;
    /** The engine's own classes, which built-in modules or the program may have replaced. */
    originals(): Pick<typeof globalThis, 'Date' | 'FinalizationRegistry' | 'Promise' | 'WeakRef'>;
    /** Milliseconds since the run began, as the program sees them through `api`. No search is exact after it. */
    now(api: string): number;
    /** The `Date.now()` at which every run begins. */
    timeOrigin(): number;
    /** A number from 0 up to 1 that follows the seed, seen through `api`. No search is exact after it. */
    random(api: string): number;
    /** UTF-8. A lone surrogate and a bad sequence become U+FFFD. */
    encodeUtf8(text: string): ArrayBuffer;
    decodeUtf8(bytes: ArrayBuffer | Uint8Array): string;
  };

  /** For busy-waits. Times are in microseconds; engine/clock.hpp has the details. */
  clock: {
    noteSpin(): void;
    /** The present time, roughly. The program must not get to see it. */
    estimate(): number;
    pass(span: number): void;
    mark(lasting: boolean): number;
    freeze(time?: number): void;
    frozenReads(): number;
    block(mark: number | undefined, span: number, wholeMilliseconds: boolean): void;
    /** Charges the virtual time of that many calls and branches. */
    charge(polls: number): void;
    /** What a loop makes of `sum` by adding `first`, then `first + step` and so on. */
    addUp(sum: number, turns: number, first: number, step: number): number;
  };

  /** The program's root, read-only, which it sees as the folder `/app`. Paths are absolute and normalized. */
  files: {
    /** The program's own file, as in `/app/src/main.js`. */
    entry(): string;
    /** Undefined for what does not exist or may not be seen. */
    stat(path: string): { isFolder: boolean; size: number } | undefined;
    read(path: string): ArrayBuffer | undefined;
    readText(path: string): string | undefined;
    /** Sorted names. */
    list(path: string): string[] | undefined;
  };
}
