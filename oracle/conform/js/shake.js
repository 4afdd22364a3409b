/* exported shake */

/**
 * Stalls at random around the calls that queue work, to bring out rare orders. It runs on Node 10 and in browsers.
 * @param {object} scope The global object.
 */
function shake(scope) {
  'use strict';
  const { random } = Math;
  const onNode = typeof process === 'object';
  const clock = onNode ? require('perf_hooks').performance : scope.performance;
  const now = clock.now.bind(clock);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  // Each run has a temper of its own: some orders need one long stall, and some many short ones.
  const rate = pick([0.05, 0.15, 0.3, 0.6]);
  const longest = pick(onNode ? [1.2, 1.2, 2.5, 6] : [1.2, 3, 6, 20]);

  function stall() {
    const end = random() < rate ? now() + random() * longest : 0;
    while (now() < end);
  }

  function surround(owner, name) {
    if (typeof owner[name] !== 'function') return;
    owner[name] = new Proxy(owner[name], {
      apply(call, self, args) {
        stall();
        const result = Reflect.apply(call, self, args);
        stall();
        return result;
      },
    });
  }

  // Building standard output takes so long that it would otherwise settle most races.
  if (onNode && random() < 0.75) process.stdout.write('');
  for (const name of ['setTimeout', 'setInterval', 'setImmediate', 'requestAnimationFrame', 'requestIdleCallback']) {
    surround(scope, name);
  }
  surround(scope.console, 'log');
  if (onNode) return;
  surround(scope, 'fetch');
  surround(scope, 'postMessage');
  surround(scope.MessagePort.prototype, 'postMessage');
  if (scope.scheduler) surround(scope.scheduler, 'postTask');
}
