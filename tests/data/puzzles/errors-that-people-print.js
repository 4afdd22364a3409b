const attempts = [
  () => undefined.length,
  () => { const user = {}; user.save(); },
  () => { const total = 1; total += 1; },
  () => { early; let early; },
  () => missing(),
  () => JSON.parse('{bad json}'),
  () => JSON.parse('<html>'),
  () => JSON.parse(undefined),
  () => JSON.parse('{"a":1,}'),
  () => { (function deep() { deep(); })(); },
  () => new Promise(),
  () => setTimeout('code', 1),
  () => process.nextTick(42),
];
attempts.forEach((attempt, i) => Promise.resolve().then(attempt).catch((e) => console.log(i, `${e.name}: ${e.message}`)));
const self = Promise.resolve().then(() => self);
self.catch((e) => console.log(String(e), '|', e.stack.split('\n')[0]));
