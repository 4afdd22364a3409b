// title: Script first, then microtasks, then tasks
// description: A callback never runs at the line that queues it. The script runs to its end, then every microtask
//   runs, and only then does the loop take a task such as a timer.
// tickwise: host node, host browser

console.log('script start');
setTimeout(() => console.log('timeout'), 0);
Promise.resolve().then(() => console.log('promise'));
console.log('script end');
