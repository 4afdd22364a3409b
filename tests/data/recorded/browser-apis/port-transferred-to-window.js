// A transferred port keeps the messages that were waiting in it.
addEventListener('message', (e) => {
  console.log('window');
  e.ports[0].onmessage = ({ data }) => console.log('port', data);
  setTimeout(() => console.log('timeout'), 0);
});
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage('early');
  postMessage('', '*', [port2]);
}, 80);
