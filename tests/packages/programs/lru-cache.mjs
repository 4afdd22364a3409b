// tickwise: host node@24
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
const cache = new LRUCache({
  max: 2,
  ttl: 100,
  dispose: (value, key, reason) => console.log('dispose', key, reason),
  fetchMethod: async (key) => { console.log('load', key); await sleep(10); return key.toUpperCase(); },
});
console.log(await Promise.all([cache.fetch('a'), cache.fetch('a'), cache.fetch('b')]));
cache.set('c', 'C');
console.log([...cache.keys()]);
await sleep(200);
console.log(cache.get('c'), await cache.fetch('b'));
