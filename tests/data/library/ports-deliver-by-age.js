// Ports are visited in the order that they were made. Without a listener, a port lets the process exit.
// needs: node >= 18
const first = new MessageChannel();
const second = new MessageChannel();
second.port2.addEventListener('message', (event) => console.log('second', event.data, event.type));
second.port2.unref();
first.port1.once('message', (value) => console.log('first.port1', value));
first.port2.onmessage = ({ data }) => {
  console.log('first.port2', data);
  first.port2.postMessage('back');
  second.port1.postMessage('on');
  first.port2.onmessage = null;
};
second.port1.postMessage(undefined);
first.port1.postMessage('there');
setImmediate(() => console.log('immediate'));
try {
  first.port1.postMessage(() => {});
} catch (error) {
  console.log(error.name);
}
