// needs: node >= 22
// Imports whose graphs overlap, or hold modules that have run, settle after as many microtasks as the loader takes.
import './lib/barrel.mjs';

let ticks = 0;
(async () => {
  while (ticks < 100) await (ticks += 1);
})();
const load = (name) => import(`./lib/${name}.mjs`).then(() => console.log(name, ticks));
await Promise.all(['ping', 'named', 'pong', 'ping', 'wholes', 'relay', 'whole'].map(load));
await Promise.all(['pong', 'grandparent', 'waits'].map(load));
