// title: Firefox runs due timers in one batch
// description: Chromium makes a task of each zero timeout, so a message posted between two runs between them. In
//   Firefox one task runs every timer that is due.
// tickwise: host firefox, host chromium

const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');

setTimeout(() => {
  setTimeout(() => console.log('timeout 1'), 0);
  port1.postMessage('');
  setTimeout(() => console.log('timeout 2'), 0);
}, 100);
