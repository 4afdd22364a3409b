// needs: node >= 12
const realTimeout = globalThis.setTimeout;
const queue = [];
globalThis.setTimeout = (fn, ms) => queue.push({ fn, ms });
const realNow = Date.now;
Date.now = () => 1000;
const retry = async (n) => { for (let i = 0; i < n; i++) { await new Promise((r) => setTimeout(r, 100)); console.log('attempt', i, Date.now()); } };
retry(3);
(async () => {
  queue.shift().fn();
  console.log('queued', queue.length);
  await Promise.resolve();
  console.log('queued', queue.length);
  queue.shift().fn();
  await new Promise((r) => realTimeout(r));
  console.log('queued', queue.length);
  Date.now = realNow;
})();
