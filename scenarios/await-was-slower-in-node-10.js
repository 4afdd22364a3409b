// title: In Node 10 an await took three microtasks
// description: Awaiting a native promise takes one microtask today. Before Node 12 it took three, so old articles
//   give another answer to this puzzle.
// tickwise: host node, host node@10

(async () => {
  await Promise.resolve();
  console.log('await');
})();
Promise.resolve()
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'))
  .then(() => console.log('then 3'));
