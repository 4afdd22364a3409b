// The three priorities, a timer and a message in the first script.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('message');
setTimeout(() => console.log('timeout'));
for (const priority of ['background', 'user-visible', 'user-blocking']) scheduler.postTask(() => console.log(priority), { priority });
port2.postMessage(0);
addEventListener('load', () => console.log('load'));
