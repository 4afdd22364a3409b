/* exported watch */

/**
 * Records a page's console, and knows when the page has nothing left to do. It queues nothing while the page runs.
 * @param {{untilMs: ?number, posts: boolean}} options With `posts`, each line also goes to the server at once, since
 *   the page may never again be free to answer.
 */
function watch(options) {
  'use strict';
  const { untilMs, posts } = options;
  const page = /** @type {any} */ (window);
  const { setTimeout, requestAnimationFrame, requestIdleCallback, Promise } = page;
  const now = performance.now.bind(performance);
  const date = Date.now;
  const lines = [];
  const timers = new Map(); // When each is due. An interval never ends.
  const used = new Set();
  let start = null;
  let calls = 0;
  let fetches = 0;
  let ended = false;

  /** Calls `note` with the arguments and the result of each call to a function of the platform. */
  function observe(owner, name, note = (_args, _result) => {}) {
    if (typeof owner?.[name] !== 'function') return;
    owner[name] = new Proxy(owner[name], {
      apply(call, self, args) {
        start ??= date();
        calls++;
        used.add(name);
        const result = Reflect.apply(call, self, args);
        note(args, result);
        return result;
      },
    });
  }

  function post(line) {
    const request = new XMLHttpRequest();
    request.open('POST', location.href, false);
    request.send(`${line}\n`);
  }

  function show(value) {
    if (Object(value) === value) return '[..]';
    if (typeof value === 'bigint') return `${value}n`;
    return Object.is(value, -0) ? '-0' : String(value);
  }

  for (const name of ['log', 'info', 'debug', 'warn', 'error']) {
    console[name] = (...values) => {
      const formatted = values.length > 1 && typeof values[0] === 'string' && /%[sdifoOc]/.test(values[0]);
      const line = formatted ? `${values[0].split('%')[0]}[..]` : values.map(show).join(' ');
      if (ended) return;
      lines.push(line);
      if (posts) post(line);
    };
    observe(console, name);
  }
  for (const name of ['dir', 'table', 'trace', 'group', 'groupCollapsed', 'count', 'timeLog', 'timeEnd']) {
    console[name] = () => console.log('[..]');
  }
  console.assert = (holds) => holds || console.log('[..]');
  observe(page, 'setTimeout', ([, delay], id) => timers.set(id, now() + Math.max(delay | 0, 4)));
  observe(page, 'setInterval', (_args, id) => timers.set(id, Infinity));
  for (const name of ['clearTimeout', 'clearInterval']) observe(page, name, ([id]) => timers.delete(id));
  for (const name of ['requestAnimationFrame', 'requestIdleCallback', 'postMessage']) observe(page, name);
  observe(MessagePort.prototype, 'postMessage');
  observe(page.scheduler, 'yield');
  observe(page.scheduler, 'postTask', ([, posted], task) => timers.set(task, now() + (posted?.delay ?? 0)));
  observe(page, 'fetch', ([, request], response) => {
    if (request?.signal) return; // A handler here would hide the rejection that an abort leaves unhandled.
    fetches++;
    const done = () => fetches-- && calls++;
    response.then(done, done);
  });

  // Chromium may put off a long timer, so only the last few milliseconds are left to one.
  function endAt(time) {
    const left = time - now();
    setTimeout(() => (left < 30 ? (ended = true) : endAt(time)), left < 30 ? left : left - 20);
  }
  if (untilMs !== null) endAt(now() + untilMs);

  /** Lets all that is queued now run. False if that did, or if something is still to come. */
  async function quiet() {
    const before = calls;
    const waiting = fetches > 0 || [...timers.values()].some((due) => due > now());
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (waiting) return false;
    if (used.has('requestAnimationFrame')) await new Promise((resolve) => requestAnimationFrame(resolve));
    if (used.has('requestIdleCallback')) await new Promise((resolve) => requestIdleCallback(resolve));
    if (used.has('postTask') || used.has('yield')) {
      await page.Scheduler.prototype.postTask.call(page.scheduler, () => {}, { priority: 'background' });
    }
    await new Promise((resolve) => setTimeout(resolve, 1));
    return calls === before;
  }

  Object.defineProperty(page, 'tickwise', {
    value: {
      /** The date of the first call that the program made, rounded up. */
      started: () => (start ??= date()) + 1,

      /** A point at which a click hits the element itself, and nothing inside it. Null if there is no such element. */
      locate(selector) {
        const element = document.querySelector(selector);
        if (!element) return null;
        element.scrollIntoView({ block: 'nearest' });
        const { left, top, width, height } = element.getBoundingClientRect();
        const parts = [0.5, 0.05, 0.95];
        const points = parts.flatMap((down) =>
          parts.map((across) => ({ x: Math.floor(left + across * width), y: Math.floor(top + down * height) })),
        );
        const hit = ({ x, y }) => document.elementFromPoint(x, y);
        const own = points.find((point) => hit(point) === element);
        return own ?? points.find((point) => element.contains(hit(point))) ?? null;
      },

      async finish() {
        while (!ended && !(await quiet()));
        return lines.map((line) => line.toWellFormed());
      },
    },
  });
  document.currentScript?.remove();
}
