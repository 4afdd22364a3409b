// Whether a chain of short tasks lets a frame in.
const { port1, port2 } = new MessageChannel();
let slice = 0;
port1.onmessage = () => {
  const end = performance.now() + 12;
  while (performance.now() < end);
  console.log('slice', ++slice);
  if (slice < 4) port2.postMessage(0);
};
setTimeout(() => { requestAnimationFrame(() => console.log('frame')); port2.postMessage(0); }, 120);
