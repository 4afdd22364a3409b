// title: A port holds its messages until it is started
// description: addEventListener does not start a port, as setting onmessage does. The messages wait, in order, and
//   then each is a task.
// tickwise: host browser

const { port1, port2 } = new MessageChannel();
port2.addEventListener('message', ({ data }) => {
  console.log(data);
  queueMicrotask(() => console.log(`after ${data}`));
});
port1.postMessage('one');
port1.postMessage('two');
setTimeout(() => {
  console.log('start');
  port2.start();
}, 20);
