// The bindings of node/io_bindings.cpp and node/digest_bindings.cpp. `api` names a callback's source in traces.

interface Bindings {
  pool: {
    /** Runs a chain of `trips` requests, which usually takes `workMs` longer than as many small file requests. */
    submit(api: string, done: () => void, trips: number, workMs: number, isLookup: boolean, owner?: object): void;
    setThreads(count: number): void;
    /** Tells a trace which paths a step of `work` is about to use. `owner` is as for `submit`. */
    traceStep(work: object, owner?: object): void;
    /** For the `owner` of a job, which is a plain object: in how many polls it can be delivered. It may be negative. */
    dueIn(owner: object): number;
    /** Changes that, and takes requests off the end of its chain. */
    reschedule(owner: object, dueIn: number, fewerTrips: number): void;
  };

  handles: {
    /** Counts a handle or request that keeps the loop alive, or stops counting it. */
    hold(holds: boolean): void;
    /** Queues a callback for the pending phase. */
    defer(api: string, callback: () => void): void;
    /** Queues a callback for the close phase. */
    close(api: string, callback: () => void): void;
    closeSilently(): void;
    /** Whether a shutdown finishes in the pending phase, and not in a poll. */
    defersShutdown(): boolean;
  };

  sockets: {
    /** The loop is to watch that descriptor, from its next poll on. */
    watch(socket: number): void;
    /** Some later poll reports an event on that descriptor. */
    expect(socket: number, api: string, callback: () => void, isAccept?: boolean): void;
    /** Adds a callback to the event that is being reported, to run after this one's ticks and microtasks. */
    follow(api: string, callback: () => void): void;
    drop(socket: number): void;
    setReferenced(socket: number, isReferenced: boolean): void;
    /** Sets a flag that the next poll clears as it begins. */
    raiseFlag(socket: number, flag: number): void;
    isRaised(socket: number, flag: number): boolean;
  };

  system: {
    /** Whether the program has written to standard output or error. */
    hasPrinted(): boolean;
    /** One of `count` things that the system may do. 0 is the usual one. */
    choose(count: number): number;
  };

  /** A parser is an ArrayBuffer that only these functions may see. */
  llhttp: {
    create(isForRequests: boolean, leniency: number, isStrict: boolean): ArrayBuffer;
    /** Goes up to the next end of a head, a piece of a body or a message. Gives [error, position, part, start, end...]. */
    parse(parser: ArrayBuffer, bytes: Uint8Array, start: number, isStrict: boolean): number[];
    describe(parser: ArrayBuffer): Record<'major' | 'minor' | 'method' | 'status' | 'atEnd', number> &
      Record<'upgrades' | 'keepsAlive', boolean> & Record<'code' | 'reason', string>;
    /** Of an error, by its code. */
    numberOf(code: string): number;
    skipBody(parser: ArrayBuffer, upgrades: boolean): void;
  };

  ports: {
    open(): number;
    post(port: number, api: string, deliver: () => void): void;
    postClose(port: number, close: () => void): void;
    setReceiving(port: number, isReceiving: boolean): void;
    close(port: number): void;
  };

  /** An algorithm is Nettle's name for a hash. */
  digests: {
    /** With a key, the HMAC. */
    digest(algorithm: string, data: Uint8Array, key?: Uint8Array): ArrayBuffer;
    /** A whole message, without padding. GCM only encrypts, and appends its tag. */
    aes(mode: string, key: Uint8Array, iv: Uint8Array, data: Uint8Array, associated: Uint8Array): ArrayBuffer;
    /** PBKDF2 with the costs [iterations], or for the algorithm "scrypt" that with [N, r, p]. */
    derive(algorithm: string, password: Uint8Array, salt: Uint8Array, costs: number[], size: number): ArrayBuffer;
  };
}
