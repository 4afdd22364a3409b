// title: After an await, promises beat ticks
// description: Code that follows an await runs as a microtask. The same two calls therefore swap places once the
//   function has awaited.
// tickwise: host node

function queueBoth(when) {
  process.nextTick(() => console.log(`tick ${when}`));
  queueMicrotask(() => console.log(`microtask ${when}`));
}
async function main() {
  queueBoth('before');
  await new Promise((resolve) => setTimeout(resolve, 0));
  queueBoth('after');
}
main();
