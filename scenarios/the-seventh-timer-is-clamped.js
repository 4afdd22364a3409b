// title: The seventh nested timer is the first to be clamped
// description: Each zero timeout here races a message posted just after it, and wins until the 4 ms clamp applies.
//   That is at level 7 in the standard and Chromium, and at level 5 in Firefox.
// tickwise: host chromium, host firefox

function nest(level) {
  let overtaken = false;
  setTimeout(() => {
    if (overtaken) console.log(`level ${level} was clamped`);
    else nest(level + 1);
  }, 0);
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = () => (overtaken = true);
  port1.postMessage('');
}
nest(1);
