// A chain of messages finishes while a chain of timers is clamped.
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  let hops = 0;
  port1.onmessage = () => (++hops < 12 ? port2.postMessage(0) : console.log('messages done'));
  let depth = 0;
  const next = () => (++depth < 12 ? setTimeout(next) : console.log('timers done'));
  setTimeout(next);
  port2.postMessage(0);
}, 100);
