// What becomes of waiting messages when the receiver closes.
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = (e) => { console.log('got', e.data); if (e.data === 2) port2.close(); };
  for (const n of [1, 2, 3, 4]) port1.postMessage(n);
}, 60);
