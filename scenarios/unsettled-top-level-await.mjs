// title: A top-level await that never settles ends with code 13
// description: Even this pending promise does not keep Node alive. The loop runs dry as usual, and only the exit
//   code shows that the module never finished.
// tickwise: host node

process.on('exit', (code) => console.log(`exit ${code}`));
setTimeout(() => console.log('timeout'), 0);
console.log('waiting');
await new Promise(() => {});
console.log('resumed');
