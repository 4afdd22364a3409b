// On a new page, a task of Chromium's own takes the turn that would end a streak of timers.

const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');

for (let n = 1; n <= 6; n++) {
  setTimeout(() => {
    if (n === 1) port1.postMessage('');
    console.log(`t${n}`);
  }, 10);
}
const end = performance.now() + 30;
while (performance.now() < end);
