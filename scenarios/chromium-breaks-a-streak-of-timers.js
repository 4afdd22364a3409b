// title: Chromium breaks a streak of timers
// description: All six timers are overdue when the first posts a message. After three of them have run ahead of it,
//   Chromium gives the message a turn, unless a task of its own takes it. Firefox usually finishes the timers first.
// tickwise: host chromium, host firefox

const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');

setTimeout(() => {
  for (let n = 1; n <= 6; n++) {
    setTimeout(() => {
      if (n === 1) port1.postMessage('');
      console.log(`t${n}`);
    }, 10);
  }
  const end = performance.now() + 30;
  while (performance.now() < end);
}, 100);
