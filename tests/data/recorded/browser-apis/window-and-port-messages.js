// Window and port messages posted in turn.
const { port1, port2 } = new MessageChannel();
port1.onmessage = (e) => console.log('port', e.data);
window.addEventListener('message', (e) => console.log('window', e.data, String(e.source === window), String(e.origin === location.origin)));
setTimeout(() => {
  for (const n of [1, 2]) { port2.postMessage(n); window.postMessage(n, location.origin); }
}, 80);
