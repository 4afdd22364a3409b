// Two ports answer each other while a chain of zero timers runs.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => { console.log('ping', data); port1.postMessage(data + 1); };
port2.onmessage = ({ data }) => { console.log('pong', data); if (data < 4) port2.postMessage(data + 1); };
setTimeout(() => {
  port2.postMessage(1);
  setTimeout(() => { console.log('timeout 1'); setTimeout(() => console.log('timeout 2')); });
}, 80);
