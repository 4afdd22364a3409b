// Both ports of one channel have waiting messages.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (e) => console.log('one', e.data);
port2.onmessage = (e) => console.log('two', e.data);
setTimeout(() => { for (const n of [1, 2]) { port1.postMessage(n); port2.postMessage(n); } setTimeout(() => console.log('timeout')); }, 80);
