// A throw leaves a tick and a microtask behind. The peer's closing runs no JavaScript, so they wait for a later callback.
// needs: node >= 18
process.on('uncaughtException', (error) => console.log('handler', error.message));
const [a, b, c] = [new MessageChannel(), new MessageChannel(), new MessageChannel()];
a.port1.on('close', () => {
  process.nextTick(() => process.nextTick(() => console.log('tick')));
  b.port1.postMessage(1);
  throw new Error('a');
});
b.port2.on('message', () => {
  console.log('message');
  setTimeout(() => c.port1.close(), 20);
});
c.port1.on('close', () => {
  Promise.resolve().then(() => console.log('microtask'));
  setImmediate(() => {
    console.log('immediate');
    b.port2.unref();
  });
  throw new Error('c');
});
setTimeout(() => a.port1.close(), 20);
