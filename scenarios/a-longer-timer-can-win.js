// title: A longer timer can win
// description: Node's clock counts whole milliseconds, and each timer starts at its own call. If the clock turns
//   between these two lines, both are due at once and the older list goes first.
// tickwise: host node

setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('1 ms'), 1);
