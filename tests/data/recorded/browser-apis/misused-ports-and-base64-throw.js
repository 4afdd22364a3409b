const { port1, port2 } = new MessageChannel();
for (const misuse of [() => new MessagePort(), () => port1.postMessage(1, [port1]), () => atob(), () => btoa()]) {
  try {
    misuse();
  } catch (error) {
    console.log(error.name);
  }
}
port2.onmessage = ({ data }) => console.log(data, port2 instanceof MessagePort);
port1.postMessage(2);
