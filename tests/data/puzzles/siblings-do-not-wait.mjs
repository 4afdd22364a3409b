import { value } from './lib/slow.mjs';
import quick from './lib/quick.mjs';
import ping from './lib/ping.js';
import { setTimeout as sleep } from 'node:timers/promises';
console.log(value, quick, ping.ready, typeof require, import.meta.url.endsWith('wait.mjs'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
await sleep(1);
console.log('end');
