// A port is started with three messages waiting, just before a timer is set.
const { port1, port2 } = new MessageChannel();
for (const n of [1, 2, 3]) port2.postMessage(n);
setTimeout(() => { port1.onmessage = (e) => console.log('got', e.data); setTimeout(() => console.log('timeout')); }, 80);
