// In Firefox a delayed task may wait for as long as the shared queue has work.
const { port1, port2 } = new MessageChannel();
let count = 0;
port1.onmessage = () => {
  const end = performance.now() + 15;
  while (performance.now() < end);
  if (++count < 6) port2.postMessage(0);
  else console.log('messages done');
};
setTimeout(() => {
  port2.postMessage(0);
  scheduler.postTask(() => console.log('task'), { delay: 7 });
}, 100);
