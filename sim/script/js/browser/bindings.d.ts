// The bindings of sim/script/browser. A `steps` function is the browser's own code: microtasks run after each
// listener that it calls. A built-in function with a `standsFor` property is shown in traces as that.

/** A piece of the program's text. */
interface ScriptSource {
  text: string;
  file: string;
  line: number;
  column: number;
}

/** A script element as the loop runs it. The numbers are those of sim/browser/browser_program.hpp. */
interface PageScript {
  run: () => void;
  timing: number;
  origin: number;
  loaded?: () => void;
}

/** A node of parsed HTML. `parent` is an earlier node's index, or -1; `attributes` has names and values in turn. */
interface ParsedNode {
  parent: number;
  name: string;
  /** An index of `namespaces` in ./constants. */
  namespace: number;
  text: string;
  attributes: string[];
  line: number;
  column: number;
}

interface Bindings {
  /** sim/browser/browser_loop.hpp describes these. Times are in milliseconds. */
  loop: {
    browser(): 'chromium' | 'firefox' | 'standard';
    /** These four take a program's arguments as they are. */
    setTimeout(handler: unknown, delay?: unknown, ...values: unknown[]): number;
    setInterval(handler: unknown, delay?: unknown, ...values: unknown[]): number;
    clearTimeout(id?: unknown): void;
    clearInterval(id?: unknown): void;
    runAfter(steps: () => void, delay: number): void;
    requestFrame(callback: () => void): number;
    cancelFrame(id: number): void;
    requestRendering(): void;
    invalidate(): void;
    isPainted(): boolean;
    startAnimations(clock: number): void;
    animationsReached(clock: number, time: number): boolean;
    endAnimations(clock: number): void;
    /** Whether a frame has begun since this was last asked. */
    isNewFrame(): boolean;
    requestIdle(callback: () => void, timeout: number): number;
    cancelIdle(id: number): void;
    idleTimedOut(): boolean;
    /** A lazy number. */
    idleTimeRemaining(api: string): number;
    postMessage(steps: () => void): void;
    broadcast(steps: () => void): void;
    openPort(): number;
    startPort(port: number): void;
    closePort(port: number): void;
    postToPort(port: number, steps: () => void): void;
    postTask(steps: () => void, priority: number, continuation: boolean, delay: number): number;
    setTaskPriority(id: number, priority: number): void;
    cancelTask(id: number): void;
    fetch(steps: () => void, origin: number): void;
    readBody(steps: () => void, origin: number): void;
    cancelFetch(steps: () => void): void;
    continueInput(steps: () => void, api: string, waits: boolean): void;
    queueTask(source: number, steps: () => void, api: string): void;
    loadScript(script: PageScript): void;
    loadResource(steps: () => void, origin: number): void;
    isRunningScript(): boolean;
    addObserver(callback: () => void): number;
    recordMutation(observer: number): void;
    dropRecords(observer: number): void;
    notifyObservers(): void;
    nextIntersectionObserver(count: number): number;
    invoke(callback: () => void, api: string): void;
    checkpoint(): void;
    reportError(error: unknown): void;
  };

  /** Targets are numbers here. `state` is the event's, from shared/event.js. */
  events: {
    add(
      target: number,
      type: string,
      call: (event: any, phase: number) => void,
      capture: boolean,
      once: boolean,
    ): number;
    remove(target: number, listener: number): void;
    dispatch(event: object, state: object, path: number[], atNode: boolean): void;
  };

  /** The record of real browsers. sim/script/browser/interfaces.hpp describes its owners and words. */
  interfaces: {
    words(owner: string): string;
    /** What follows the name in its word, if the owner has that. */
    describe(owner: string, name: string): string | undefined;
    /** Calls `define`, which takes no time, when the object is first asked for a member of the owner that it lacks. */
    defer(object: object, owner: string, define: (name: string, description: string) => void): void;
  };

  page: {
    kind(): 'script' | 'module' | 'html';
    /** The program's own text, and the line on which it starts. */
    text(): string;
    firstLine(): number;
    readyState(): number;
    staticImports(text: string): string[];
    parsePage(): ParsedNode[];
    parseFragment(text: string, context: string): ParsedNode[];
    /** Runs a classic script, or with an `import.meta` a module, whose promise it gives. */
    evaluate(source: ScriptSource, meta?: object): any;
    /** Loads a module and all that it imports. */
    link(file: string): void;
    evaluateModule(file: string): Promise<void>;
    namespace(file: string): object;
    /** Ends the run with an error at the line that asked for a click. */
    refuseClick(index: number, cause: string): never;
  };
}
