// What a built-in module has in scope, besides the language.

declare const require: (path: string) => any;
declare const module: { exports: any };
declare const exports: any;

/** The host that is being simulated. `major` is Node's version, and Infinity in a browser. */
declare const host: { name: string; family: 'node' | 'browser'; major: number };

/** Ends the run, naming an API that is not modelled and the line of the program that reached it. */
declare function unsupported(api: string, advice?: string): never;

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
    /** Makes any new promise end the run as `api`. False, with no effect, if a microtask is pending. */
    refusePromises(api: string): boolean;
    allowPromises(): void;
    pendingPromises(): number;
    /** A proxy's target and handler. Undefined for any other value. */
    proxyDetails(value: unknown): [object, object] | undefined;
    /** The engine's class of an object, which no prototype can fake: equal for objects of one kind, 0 for a primitive. */
    classId(value: unknown): number;
    functionKind(callee: Function): 'native' | 'sloppy' | 'strict';
    /** An object's own keys, without the indices after the first so many. */
    ownKeys(object: object, withHidden: boolean, mostIndices: number): (string | symbol)[];
    /** Objects with this prototype get the accessors of `fields` as their own, when they are first asked for those. */
    deferFields(prototype: object, fields: object): void;
    /** Marks a getter that replaces itself by a writable value, so that no descriptor shows it. */
    placeholder<Getter extends () => unknown>(getter: Getter): Getter;
    /** The program's own frames, the innermost first. */
    callSites(): CallSite[];
    /** The column that a host's stack has for a place of the engine's. */
    columnInStack(file: string, line: number, column: number): number;
    /** Runs the program's text as a classic script and gives its value. */
    evaluate(text: string, file: string, firstLine: number): unknown;
    /** Writes to the console: standard output, or with `diagnostic` Node's standard error. */
    print(text: string, diagnostic?: boolean): void;
    /** `console.log`. */
    log(...values: unknown[]): void;
    /** The engine's own classes, which built-in modules or the program may have replaced. */
    originals(): Pick<typeof globalThis, 'Date' | 'Promise' | 'WeakRef'>;
    /** Has `log` go through the console's JavaScript from now on, whatever it prints. */
    divertConsole(): void;
    markAsHandled(promise: Promise<unknown>): void;
    isNamespace(value: unknown): boolean;
    /** What a collection holds, or an iterator of one has left, and whether those are keys and values in turn. */
    previewEntries(value: unknown): [entries: unknown[], hasPairs: boolean] | undefined;
    /** A key that no program can list or trap. */
    privateSymbol(name: string): symbol;
    /** Whether the program's own code called the function that asks. */
    isCalledByProgram(): boolean;
    /** The function of ours that the program's innermost frame has called, and its `this`; or neither. */
    entryPoint(): any[];
    /** Where an error was made. */
    originOf(error: unknown): { file: string, line: number, column: number } | undefined;
    /** Has a search leave out what is in an object, which must follow from other state. */
    derived<Derived extends object>(object: Derived): Derived;
    /** Milliseconds since the run began, as the program sees them through `api`. It is a lazy number. */
    now(api: string): number;
    /** The same for a frame or an event, as the loop last read them. That changes no seed or schedule. */
    stamp(api: string): number;
    /** Blocks the thread. */
    block(microseconds: number): void;
    /** Whether the value has not been settled yet. To branch on such a value settles it, and no search is exact then. */
    isLazy(value: unknown): boolean;
    /** Calls a pure function, or if the value is lazy puts that off. The result must be a primitive of one type. */
    lazily<Value, Result>(compute: (value: Value) => Result, value: Value): Result;
    /** Calls a function, which takes no time. If that is refused, it gives a lazy number that is refused if needed. */
    tentatively(compute: () => number): number;
    /** False if the function's code proves that it never looks at that argument. */
    mayReadArgument(callback: Function, index: number): boolean;
    /** Whether a string may have a character that no number or date has. It settles nothing. */
    mayInclude(text: string, character: string): boolean;
    /** The text of a number, with the sign of a zero. It settles nothing. */
    showNumber(value: number): string;
    /** The most that a string's length can be, which may be infinite. It settles nothing. */
    mostLength(text: string): number;
    /** Runs code whose result only goes to standard error. It gets estimates of lazy values, and settles none. */
    onEstimates<Result>(compute: () => Result): Result;
    /** The `Date.now()` at which every run begins. */
    timeOrigin(): number;
    /** A number from 0 up to 1 that follows the seed, seen through `api`. No search is exact after it. */
    random(api: string): number;
    /** UTF-8. A lone surrogate and a bad sequence become U+FFFD. */
    encodeUtf8(text: string): ArrayBuffer;
    decodeUtf8(bytes: ArrayBuffer | Uint8Array): string;
  };

  /** For a search without time. `shared/tracker` has what other runs need too. */
  tracker: {
    isOn: boolean;
    fillIn<Result>(action: () => Result): Result;
    /** The names in a folder are read, or one is added or taken away. Two of the latter commute. */
    noteListing(folder: object, adds: boolean): void;
    /** The pool's threads can see a change, even one that this callback takes back. */
    noteWrite(object: object): void;
    /** A module does more than define things as it loads, or one of its setters is called. */
    noteEffect(): void;
    /** The library asks for a module while no other is loading. */
    noteLazyLoad(): void;
    /** The number, or 0 if built-in code has called. */
    zeroForBuiltins(value: number): number;
    /** Gives up that search. */
    needTime(): never;
    /** A lazy whole number of 3 or more that stands for an object. To act on its value gives up. */
    tokenFor(object: object): number;
    objectOf(token: number): object | undefined;
  };

  /** Virtual time for native work. `shared/work` has the usual ranges. */
  work: {
    block(leastMs: number, usualMs: number, mostMs: number): void;
    /** The same once it adds up, with the work of other built-ins, to a batch. */
    charge(leastMs: number, usualMs: number, mostMs: number): void;
    /** Runs JavaScript at no cost in virtual time. */
    waive<Result>(action: () => Result): Result;
    /** The bytes of bytecode in a function, with those inside it. */
    codeSize(code: Function): number;
    /** The same for an ES module, or 0 if it has failed to load. */
    moduleSize(name: string): number;
    /** Whether the program has queued a callback or read a clock. Until then it cannot tell that time passes. */
    isUnderWay(): boolean;
  };

  /** The program's root, read-only, which it sees as the folder `/app`. Paths are absolute and normalized. */
  files: {
    /** The program's own file, as in `/app/src/main.js`. */
    entry(): string;
    /** Undefined for what does not exist or may not be seen. */
    stat(path: string): { isFolder: boolean; size: number } | undefined;
    read(path: string): ArrayBuffer | undefined;
    /** Sorted names. */
    list(path: string): string[] | undefined;
  };
}
