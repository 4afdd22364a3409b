// Loading the code for ports takes so long that a zero timeout usually beats both the message and the immediate.
// needs: node >= 18
const seen = [];
setTimeout(() => seen.push('timeout'));
setImmediate(() => seen.push('immediate'));
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => port1.close(() => {}, seen.push('message'));
port2.postMessage(0);
process.on('exit', () => console.log(seen.join()));
