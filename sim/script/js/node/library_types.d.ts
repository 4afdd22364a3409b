// What the library's own classes use of the ones that they extend.

type Listener = (...values: any[]) => unknown;

declare class Emitter {
  constructor(options?: { captureRejections?: boolean });
  on(name: string | symbol, listener: Listener): this;
  once(name: string | symbol, listener: Listener): this;
  off(name: string | symbol, listener: Listener): this;
  removeAllListeners(name?: string | symbol): this;
  emit(name: string | symbol, ...values: unknown[]): boolean;
  listenerCount(name: string | symbol): number;
}

/** Stands for each of the four stream classes. */
declare class AnyStream extends Emitter {
  constructor(options?: object);
  readable: boolean;
  writable: boolean;
  readableFlowing: boolean | null;
  readonly destroyed: boolean;
  readonly closed: boolean;
  readonly readableEnded: boolean;
  readonly readableLength: number;
  readonly writableEnded: boolean;
  readonly writableLength: number;
  readonly _readableState: { ended: boolean; readingMore: boolean; resumeScheduled: boolean };
  readonly _writableState: { finished: boolean };
  push(chunk: unknown): boolean;
  read(size?: number): any;
  resume(): this;
  isPaused(): boolean;
  write(...values: any[]): boolean;
  end(...values: any[]): this;
  destroy(error?: unknown, done?: Listener): this;
  _read(size: number): void;
  _undestroy(): void;
}

interface StreamModule {
  Stream: typeof Emitter;
  Readable: typeof AnyStream;
  Writable: typeof AnyStream;
  Duplex: typeof AnyStream;
  Transform: typeof AnyStream;
  addAbortSignal(signal: unknown, stream: Emitter): void;
  destroy(stream: Emitter, error: unknown): void;
  /** Gives a function that stops watching. */
  finished(stream: Emitter, ...optionsAndCallback: any[]): () => void;
  getDefaultHighWaterMark(objectMode: boolean): number;
  promises?: object;
}

/** For the declarations of http-parser-js. */
type Buffer = Uint8Array;
