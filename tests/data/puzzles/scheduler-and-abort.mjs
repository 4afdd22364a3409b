import { scheduler, setInterval, setTimeout } from 'node:timers/promises';
const controller = new AbortController();
setTimeout(150).then(() => controller.abort('enough'));
try {
  for await (const word of setInterval(60, 'beat', { signal: controller.signal })) console.log(word);
} catch (error) {
  console.log(error.name, error.code, error.cause);
}
await scheduler.yield();
await setTimeout(500, null, { signal: AbortSignal.timeout(5) }).catch((e) => console.log(e.cause.name));
