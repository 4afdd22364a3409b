// A delayed scheduler task that falls due in a long task, against messages from its end.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port');
onmessage = () => console.log('window');
setTimeout(() => {
  scheduler.postTask(() => console.log('task'), { delay: 1 });
  const end = performance.now() + 30;
  while (performance.now() < end);
  port2.postMessage(0);
  postMessage('', '*');
}, 100);
