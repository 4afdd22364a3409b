// title: Node delivers port messages in the poll phase
// description: A port hands over all its messages in one visit, with ticks and microtasks after each. The check
//   phase follows, and then the port's close event.
// tickwise: host node

const { port1, port2 } = new MessageChannel();

port2.on('close', () => console.log('close'));
port2.on('message', (text) => {
  console.log(text);
  if (text === 'message 2') port2.close();
});
setImmediate(() => console.log('immediate'));
port1.postMessage('message 1');
port1.postMessage('message 2');
