// Microtasks run between two listeners of one message.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', () => { console.log('first'); Promise.resolve().then(() => console.log('microtask')); });
port1.onmessage = () => console.log('second');
port2.postMessage(0);
const target = new EventTarget();
target.addEventListener('x', () => { console.log('x 1'); queueMicrotask(() => console.log('x microtask')); });
target.addEventListener('x', { handleEvent: () => console.log('x 2') });
setTimeout(() => target.dispatchEvent(new Event('x')), 50);
