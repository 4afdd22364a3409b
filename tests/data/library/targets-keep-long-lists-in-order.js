// Listeners come and go at random, also while an event is dispatched, in a list that is long enough to be indexed.
// needs: node >= 18
const target = new EventTarget();
require('events').setMaxListeners(0, target);
let seed = 1, digest = 0;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const listeners = Array.from({ length: 120 }, (_, index) => () => {
  digest = (digest * 31 + index) % 1e9;
  if (below(40) === 0) change();
});
function change() {
  target[below(3) ? 'addEventListener' : 'removeEventListener']('x', listeners[below(120)], { capture: !below(3), once: !below(9) });
}
for (let step = 0; step < 3000; step++) {
  change();
  if (below(100) === 0) target.dispatchEvent(new Event('x'));
}
console.log(digest);
