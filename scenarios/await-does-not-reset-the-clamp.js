// title: An await does not reset the clamp
// description: By the standard, a timer set in a microtask starts again at level 1. Real browsers let it inherit
//   the level, so a loop that awaits zero timeouts is clamped like any other.
// tickwise: host chromium

async function main() {
  const { port1, port2 } = new MessageChannel();
  for (let turn = 1; turn <= 6; turn++) {
    await new Promise((resolve) => setTimeout(resolve, 0));
  }
  port2.onmessage = () => console.log('message');
  setTimeout(() => console.log('timeout'), 0);
  port1.postMessage('');
}
main();
